opening-load = كل مسار أمثل يبدأ بنقل { $items-definite }.
opening-load-example = من البدايات الجيدة نقل { $items-definite }.
must-return = ولا بد لاحقًا من عودة { $items-definite }.
must-return-example = لا بد من عودة شيء ما، مثل { $items-definite }.
must-return-nothing = لا حاجة إلى العودة بأي شيء.
crux =
    المفتاح هو الرحلة { $at }، { $items-count ->
        [0] بلا حمولة
       *[other] مع { $items-definite }
    }: حمولاتها الآمنة { $safe }، { $count ->
        [1] ولا يحقق الأمثل منها غير هذه.
       *[other] ولا يحقق الأمثل منها إلا { $count }.
    }
crux-surprise =
    المفتاح هو الرحلة { $at }: { $side ->
        [near]
            { $items-count ->
                [0] اذهب بلا حمولة
               *[other] انقل { $items-definite } فقط
            }، مع أن حمولة أكبر مسموحة.
       *[far] عُد ومعك { $items-definite }، وإن بدا ذلك هدمًا لما أنجزت.
    }
tide-pinch =
    المدّ يحسم الأمر في الرحلة { $at }: لو كان فيها { $high ->
        [zero] { $high } مقعد
        [one] مقعد واحد
        [two] مقعدان
        [few] { $high } مقاعد
        [many] { $high } مقعدًا
       *[other] { $high } مقعد
    } بدل { $seats } لقلّ العدد الأمثل.
tide-free = لا يزيد المدّ شيئًا على الأمثل، إن أحسنت استغلال رحلاته الواسعة.
tide-cost =
    رحلات المدّ الضيقة مجتمعةً تزيد الأمثل { $unit ->
        [minutes]
            { $count ->
                [zero] { $count } دقيقة
                [one] دقيقة واحدة
                [two] دقيقتين
                [few] { $count } دقائق
                [many] { $count } دقيقة
               *[other] { $count } دقيقة
            }
       *[crossings]
            { $count ->
                [zero] { $count } رحلة
                [one] رحلة واحدة
                [two] رحلتين
                [few] { $count } رحلات
                [many] { $count } رحلة
               *[other] { $count } رحلة
            }
    }.
trip-made =
    { $side ->
        [near] ذهاب
       *[far] عودة
    } { $items-count ->
        [0] بلا حمولة
       *[other] مع { $items-definite }
    }
trip-turned-back =
    ارتداد في طريق { $side ->
        [near] الذهاب
       *[far] العودة
    } { $items-count ->
        [0] بلا حمولة
       *[other] مع { $items-definite }
    }
ferry-lies =
    { $craft ->
        [bridge]
            { $side ->
                [near] المصباح عند الضفة القريبة.
               *[far] المصباح عند الضفة البعيدة.
            }
       *[ferry]
            القارب عند { $side ->
                [near] الضفة القريبة
                [island] الجزيرة
               *[far] الضفة البعيدة
            }.
    }
bank-near = الضفة القريبة
bank-island = الجزيرة
bank-far = الضفة البعيدة
so-far-minutes =
    { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    } حتى الآن.
never-together = لا تترك معًا: { $pairs-definite }.
ferry-steady =
    في القارب { $count ->
        [zero] { $count } مقعد
        [one] مقعد واحد
        [two] مقعدان
        [few] { $count } مقاعد
        [many] { $count } مقعدًا
       *[other] { $count } مقعد
    }، عدا مقعد الملّاح.
ferry-tide = المقاعد بحسب المدّ، في دورة تتكرر: { $seats }.
ferry-rowers = من يجدّف: { $items-definite }.
ferry-all-row = الجميع يجدّف.
weights = الأوزان: { $figures-definite }.
paces = الدقائق: { $figures-definite }.

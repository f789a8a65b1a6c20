loaded =
    { $craft ->
        [bridge] وضعت { $items-definite } على الجسر.
       *[ferry] حمّلت { $items-definite }.
    }
unloaded =
    { $craft ->
        [bridge] أعدت { $items-definite } إلى الضفة.
       *[ferry] أنزلت { $items-definite }.
    }
cleared =
    { $craft ->
        [bridge] أخليت الجسر.
       *[ferry] أفرغت القارب.
    }
empty =
    { $craft ->
        [bridge] لا أحد على الجسر.
       *[ferry] القارب فارغ أصلًا.
    }
turned-back = ارتدّ القارب! كشفت الثنائي الخفي: { $pairs-definite }. الرحلة محسوبة.
restarted =
    { $starts_far ->
        [0] عاد كل شيء إلى الضفة القريبة.
       *[other] عاد كلٌّ إلى حيث بدأ.
    } المحاولة { $attempt }.
gave-up = انتهت الجولة.
ask-restart = أتبدأ من جديد؟ ستنتهي هذه المحاولة دون إكمال.
ask-give-up = أتستسلم؟ ستنتهي هذه المحاولة دون إكمال.
cancel-restart = اللعب مستمر.
cancel-give-up = اللعب مستمر.
wrong-bank =
    { $craft ->
        [bridge] لا يمكن اختيار { $items-definite }: المصباح عند الضفة الأخرى.
       *[ferry]
            لا يمكن تحميل { $items-definite }: { $island ->
                [none] القارب عند الضفة الأخرى.
               *[other] القارب في مرسى آخر.
            }
    }
full =
    { $craft ->
        [bridge]
            لا يتحمل الجسر إلا { $count ->
                [zero] { $count } مسافر
                [one] مسافرًا واحدًا
                [two] مسافرَين اثنين
                [few] { $count } مسافرين
                [many] { $count } مسافرًا
               *[other] { $count } مسافر
            } في المرة. أنزِل أحدًا أولًا.
       *[ferry]
            القارب ممتلئ: فيه { $count ->
                [zero] { $count } مقعد
                [one] مقعد واحد
                [two] مقعدان
                [few] { $count } مقاعد
                [many] { $count } مقعدًا
               *[other] { $count } مقعد
            } في هذه الرحلة. أنزِل شيئًا أولًا.
    }
needs-load = لا يغادر القارب الضفة القريبة فارغًا. حمّل شيئًا أولًا.
would-strand = يرفض الملّاح أن يترك معًا: { $pairs-definite }.
over = انتهت هذه الجولة. العب ثانية، أو اختر لغزًا جديدًا.
too-many-trips =
    حدّ الجولة { $most_trips ->
        [zero] { $most_trips } رحلة
        [one] رحلة واحدة
        [two] رحلتان
        [few] { $most_trips } رحلات
        [many] { $most_trips } رحلة
       *[other] { $most_trips } رحلة
    }. ابدأ من جديد.
unknown = ليست هذه حركة في هذه اللعبة، فلم يتغير شيء.
opening = اضغط على عنصر لتحميله، وعلى القارب للإبحار.
warning-long = تحذير: ستترك { $count } من الثنائيات، منها { $pairs-definite }.
safe = لن تترك معًا أي ثنائي من اللافتة.
counters-budget = الرحلات المستخدمة { $used } من { $budget }، والأقصر من هنا { $shortest }.
tide-next =
    المدّ: { $count ->
        [zero] { $count } مقعد
        [one] مقعد واحد
        [two] مقعدان
        [few] { $count } مقاعد
        [many] { $count } مقعدًا
       *[other] { $count } مقعد
    } الآن، ثم { $then }، وتتكرر الدورة.
dead-end = طريق مسدود: لم يبقَ مسار من هنا.
crossed =
    نقلت { $items-definite } إلى { $side ->
        [near] الضفة القريبة
        [island] الجزيرة
       *[far] الضفة البعيدة
    }.
crossed-empty =
    عبرت إلى { $side ->
        [near] الضفة القريبة
       *[far] الضفة البعيدة
    } بلا حمولة.
position =
    الضفة القريبة: { $near-definite }. القارب، عند { $side ->
        [near] الضفة القريبة
       *[far] الضفة البعيدة
    }: { $ferry-definite }. الضفة البعيدة: { $far-definite }.
position-with-island =
    الضفة القريبة: { $near-definite }. الجزيرة: { $island-definite }. الضفة البعيدة: { $far-definite }. القارب، عند { $side ->
        [near] الضفة القريبة
        [island] الجزيرة
       *[far] الضفة البعيدة
    }: { $ferry-definite }.
warning-pairs =
    تحذير: ستترك معًا على { $side ->
        [near] الضفة القريبة
       *[far] الضفة البعيدة
    }: { $pairs-definite }.
warning-opening = حمّل شيئًا أولًا. القارب الفارغ سيترك معًا: { $pairs-definite }.
counters =
    { $unit ->
        [minutes]
            { $count ->
                [zero] { $count } دقيقة
                [one] دقيقة واحدة
                [two] دقيقتان
                [few] { $count } دقائق
                [many] { $count } دقيقة
               *[other] { $count } دقيقة
            }
       *[crossings]
            { $count ->
                [zero] { $count } رحلة
                [one] رحلة واحدة
                [two] رحلتان
                [few] { $count } رحلات
                [many] { $count } رحلة
               *[other] { $count } رحلة
            }
    } حتى الآن، والأمثل { $par }.
opening-pairs = حمّل شيئًا: كل الثنائيات في خطر.
party-empty =
    { $craft ->
        [bridge] اختر من يحمل المصباح.
       *[ferry] أركِب مسافرًا معه مجداف.
    }
party-safe =
    { $count ->
        [1] هذه الرحلة تراعي كل القواعد.
       *[other] كلتا الوجهتين تراعي كل القواعد.
    }
landing-safe =
    { $landing ->
        [near] الضفة القريبة آمنة.
        [island] الجزيرة آمنة.
       *[far] الضفة البعيدة آمنة.
    }
party-weight = وزن الحمولة { $weight } من { $limit }.
party-minutes =
    تستغرق الرحلة { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }.
practising = هذا تدريب من الوضع الذي اخترته، ولا يُسجَّل منه شيء.
opening-party =
    { $craft ->
        [bridge] اضغط على مسافر ليصعد إلى الجسر، ثم اضغط «اعبُر».
       *[ferry] اضغط على مسافر ليركب، وعلى القارب للإبحار.
    }
position-with-bridge =
    الضفة القريبة: { $near-definite }. الجسر، والمصباح عند { $side ->
        [near] الضفة القريبة
       *[far] الضفة البعيدة
    }: { $ferry-definite }. الضفة البعيدة: { $far-definite }.

review-not-yet-heading = لا مراجعة بعد
review-not-yet-lede = المراجعة تكشف الحل، فلا تُفتح حتى تنتهي جولتك أو تستسلم.
review-not-yet-button = اذهب إلى اللغز
review-ask = أتريد كشف الثنائي الخفي؟
review-ask-why = ما زلت تلعب هذا اللغز، ولم تجد ثنائيه الخفي. والمراجعة تكشفه.
review-ask-yes = نعم، اعرض المراجعة
review-title = المراجعة: { $puzzle }
review-heading = مراجعة جولتك
review-practice-heading = مراجعة تدريبك
review-attempt = كانت هذه المحاولة { $attempt }.
review-earlier = كانت هذه المحاولة { $attempt }. وجولتك الحالية كما تركتها.
review-stale = الجولة التي كنت تراجعها تغيّرت، أو لم تعد محفوظة.
review-stale-instead = هذه آخر جولة أنهيتها بدلًا منها.
review-overtaken = أنهيت بعدها جولة أحدث.
review-latest-link = راجع تلك الجولة
review-of-practice = كان هذا تدريبًا بدأ قبل الرحلة { $trip }، وهو غير مسجَّل.
review-recorded-link = راجع جولتك المسجَّلة
review-not-practice = هذه جولتك المسجَّلة، لا تدريبك.
review-practice-link = عُد إلى تدريبك
review-dead-end =
    بلغت هذه الجولة طريقًا مسدودًا بعد { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }.
review-idea = الفكرة
review-hidden = الثنائي الخفي: { $pairs-definite }.
review-back-button = عُد إلى اللغز
review-mistakes = أين وقع الخطأ
review-no-mistakes = كانت كل رحلاتك على أقصر مسار.
review-more-mistakes = بقية الأخطاء ({ $count }) في قائمة رحلاتك أدناه.
review-trips = كل رحلاتك ({ $count })
review-no-trips = لم تقم بأي رحلة.
review-best-and-rules = مسار أمثل، والقواعد
review-side-by-side = المساران جنبًا إلى جنب
verdict-best = مثلى
verdict-wasteful = مُهدِرة
verdict-fatal = قاضية
verdict-unlucky = سوء حظ
verdict-moot = فات الأوان
why-best = على أقصر مسار.
why-lost-already = لم يكن قد بقي مسار قبلها.
why-unlucky = هي الأفضل بحسب ما تعرفه من ثنائيات.
why-stranded = تركت معًا: { $pairs-definite }.
why-turned-back = اصطدمت بالثنائي الخفي، فكلّفتك رحلة واحدة.
why-no-route = لم تترك أي مسار.
why-cost =
    كلّفتك { $unit ->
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
why-short =
    كلّفتك { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }، فتجاوزت الرصيد.
better-load =
    { $count ->
        [0] الأفضل: العبور بلا حمولة.
       *[other] الأفضل: { $items-definite }.
    }
to-go =
    المتبقي: { $unit ->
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
    }.
to-go-none = المتبقي: لا مسار.
review-gave-up-here = استسلمت هنا، وكان الفوز لا يزال ممكنًا.
practice-from = حاول ثانية من هنا
practice-from-name = حاول ثانية من هنا، قبل الرحلة { $trip }
review-chart-heading = البُعد عن الهدف
chart-label =
    أقل عدد من { $unit ->
        [minutes] الدقائق
       *[crossings] الرحلات
    } يلزمك بعد كل رحلة، مقارنة بمسار أمثل. والأرقام نفسها في قائمة رحلاتك.
chart-key =
    { $unit ->
        [minutes] الدقائق المتبقية. الخط المتصل لك، والمتقطع مسار أمثل يبدأ من { $par }.
       *[crossings] الرحلات المتبقية. الخط المتصل لك، والمتقطع مسار أمثل يبدأ من { $par } وينقص واحدًا كل مرة.
    }
chart-no-route = لا مسار
review-trips-made = الرحلات المنجزة
route-yours = مسارك
route-best = مسار أمثل
route-at = { $name }: { $trip }
route-ended =
    { $name }: انتهى بعد { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }
steps-start = جنبًا إلى جنب: البداية
steps-at = جنبًا إلى جنب: الرحلة { $step } من { $last }
review-previous-trip = الرحلة السابقة
review-next-trip = الرحلة التالية
review-start = إلى البداية
review-end = إلى النهاية

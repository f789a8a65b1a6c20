ended-won = عبَر الجميع!
ended-at-par = عبور أمثل!
ended-stranded = تُركا معًا
ended-short = نفدت الرحلات
ended-stuck = لا مخرج
ended-gave-up = استسلمت
spoken-loss = { $headline }. { $result }
result-short =
    ينقص رصيدك { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }: أفضل مسار يحتاج بعدُ إلى { $shortest }، وبقي لك { $left }. الأمثل { $par }.
result-stuck = لا يترك المدّ أي مسار من هنا. الأمثل { $par }.
revealed = كان الثنائي الخفي { $pairs-definite }.
share = { $heading }. هل تستطيع العبور بالجميع؟ { $link }
result-stranded =
    تركت معًا على { $side ->
        [near] الضفة القريبة
       *[far] الضفة البعيدة
    }: { $pairs-definite }. الأمثل { $par }.
result-at-par =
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
    }: الأمثل { $par }.
result-over-par =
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
    }: الأمثل { $par }، وزدت عليه { $extra }.
result-turned-back =
    { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتان
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }: { $extra ->
        [0] الأمثل { $par }، وواحدة لكشف الثنائي الخفي.
       *[other] الأمثل { $par }، وزدت عليه { $extra }، وواحدة لكشف الثنائي الخفي.
    }
result-gave-up =
    توقفت بعد { $unit ->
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
    }. الأمثل { $par }.
next-stage = المرحلة التالية
next-voyage = المغامرة
next-set = إلى المجموعة
next-classic = لغز شهير آخر
next-new = لغز جديد
next-review = إلى المراجعة
daily-streak =
    السلسلة: { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }.
daily-next = اللغز اليومي التالي بعد { $hours } س و{ $minutes } د.
share-daily = { $site }، اللغز اليومي { $number }
share-par = { $heading }: عبور أمثل، في المحاولة { $attempt }.
share-over = { $heading }: عبور بزيادة { $count } على الأمثل، في المحاولة { $attempt }.
share-over-minutes =
    { $heading }: عبور بزيادة { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    } على الأمثل، في المحاولة { $attempt }.
share-lost = { $heading }: فاز النهر في المحاولة { $attempt }.
square-best = 🟩
square-unlucky = 🟦
square-wasteful = 🟨
square-fatal = 🟥
square-moot = ⬛
square-unjudged = ⬜

hint-button = تلميح
take-back-button = تراجع
help-cost = لا فوز أمثل بمساعدة.
help-taken = بمساعدة: يُحسب الفوز، لكنه ليس أمثل.
help-keys-html = <kbd>?</kbd> للتلميح · <kbd>Z</kbd> للتراجع عن رحلة
no-help = لا تلميح ولا تراجع في الألعاب التي فيها ملّاح.
took-back = تراجعت عن رحلة { $items-definite }.
nothing-to-take-back = لا رحلة تتراجع عنها.
practice-began-here = بدأ هذا التدريب من هنا، فلا رحلة تتراجع عنها.
trail-heading = الرحلات حتى الآن
trail-crossing =
    إلى { $landing ->
        [near] الضفة القريبة
        [island] الجزيرة
       *[far] الضفة البعيدة
    }: { $items-definite }
hint-who =
    التلميح 1 من 3: فكّر في { $name-definite }، { $name-gender ->
        [feminine] فهي
       *[other] فهو
    } في الرحلة التالية من مسار أمثل.
hint-aim-opening =
    التلميح 2 من 3: حاول بلوغ هذا الوضع في { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }.
hint-aim = { hint-aim-opening } الضفة القريبة: { $near-definite }. الضفة البعيدة: { $far-definite }.
hint-aim-with-island = { hint-aim-opening } الضفة القريبة: { $near-definite }. الجزيرة: { $island-definite }. الضفة البعيدة: { $far-definite }.
hint-load =
    التلميح 3 من 3: انقل { $items-definite } فقط إلى { $landing ->
        [near] الضفة القريبة
        [island] الجزيرة
       *[far] الضفة البعيدة
    }.
hint-ready =
    { $craft ->
        [bridge]
            { $landing ->
                [near] التلميح 3 من 3: هذا الاختيار صحيح. اعبُر إلى الضفة القريبة.
               *[far] التلميح 3 من 3: هذا الاختيار صحيح. اعبُر إلى الضفة البعيدة.
            }
       *[ferry]
            التلميح 3 من 3: هذه الحمولة صحيحة. اعبُر إلى { $landing ->
                [near] الضفة القريبة
                [island] الجزيرة
               *[far] الضفة البعيدة
            }.
    }
hint-dead-end =
    تلميح: لم يبقَ مسار من هنا. تراجع عن { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }.
hint-too-long =
    تلميح: حدّ الجولة { $most_trips ->
        [zero] { $most_trips } رحلة
        [one] رحلة واحدة
        [two] رحلتان
        [few] { $most_trips } رحلات
        [many] { $most_trips } رحلة
       *[other] { $most_trips } رحلة
    }، وقد أوشكت على بلوغه. تراجع عن { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }.
ended-helped = عبرت بمساعدة!
result-helped =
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
    }، بمساعدة. الأمثل { $par }.
share-helped = { $heading }: عبور بمساعدة، والنتيجة { $score }، في المحاولة { $attempt }.
challenge-you-helped = حصلت على مساعدة.

judged-par-crossings =
    يفوز هذا المسار فوزًا أمثل، في { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }.
judged-par-minutes =
    يفوز هذا المسار فوزًا أمثل، في { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }.
judged-over-par-crossings =
    يفوز هذا المسار في { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }، بزيادة { $extra } على الأمثل.
judged-over-par-minutes =
    يفوز هذا المسار في { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }، بزيادة { $extra } على الأمثل.
judged-won-crossings =
    يفوز هذا المسار في { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }. واللغز أكبر من أن يُحسب عدده الأمثل.
judged-won-minutes =
    يفوز هذا المسار في { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }. واللغز أكبر من أن يُحسب عدده الأمثل.
judged-empty = هذا المسار غير مكتمل: ليس فيه رحلات.
judged-unfinished =
    هذا المسار غير مكتمل بعد { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }. لم يصل بعد: { $items-definite }.
foul-after-goal = الرحلة { $trip } تأتي بعد الهدف: انتهى اللغز بالرحلة { $made }.
foul-over-budget = الرحلة { $trip } تتجاوز الرصيد، وهو { $made }.
foul-needs-landing = الرحلة { $trip } لا تذكر وجهتها، وأمام القارب أكثر من وجهة.
foul-wrong-landing = الرحلة { $trip } تذهب من ضفة إلى ضفة، وعلى القارب أن يرسو في الجزيرة.
foul-no-island = الرحلة { $trip } تقصد الجزيرة، ولا جزيرة في هذا اللغز.
foul-already-there =
    { $craft ->
        [bridge]
            { $ferry ->
                [near] الرحلة { $trip } تقصد الضفة القريبة، والمصباح هناك أصلًا.
               *[far] الرحلة { $trip } تقصد الضفة البعيدة، والمصباح هناك أصلًا.
            }
       *[ferry]
            الرحلة { $trip } تقصد { $ferry ->
                [near] الضفة القريبة
                [island] الجزيرة
               *[far] الضفة البعيدة
            }، والقارب هناك أصلًا.
    }
foul-wrong-bank =
    الرحلة { $trip } تنطلق من { $ferry ->
        [near] الضفة القريبة
        [island] الجزيرة
       *[far] الضفة البعيدة
    }، فلا يمكنها نقل { $items-definite }.
foul-full =
    { $craft ->
        [bridge] الرحلة { $trip } فيها { $aboard }، والجسر لا يحمل إلا { $count } في المرة.
       *[ferry]
            الرحلة { $trip } تنقل { $aboard }، وفي القارب { $count ->
                [zero] { $count } مقعد
                [one] مقعد واحد
                [two] مقعدان
                [few] { $count } مقاعد
                [many] { $count } مقعدًا
               *[other] { $count } مقعد
            }.
    }
foul-needs-load = الرحلة { $trip } فارغة، ولا يجوز أن يغادر القارب الضفة القريبة بلا حمولة.
foul-stranded =
    الرحلة { $trip } تترك { $pairs-definite } معًا على { $ferry ->
        [near] الضفة القريبة
       *[far] الضفة البعيدة
    }.
foul-no-rower =
    { $craft ->
        [bridge] الرحلة { $trip } ليس فيها من يحمل المصباح.
       *[ferry] الرحلة { $trip } ليس فيها راكب يجدّف.
    }
foul-too-heavy = الرحلة { $trip } وزنها { $weight }، والقارب يتحمل { $limit }.
foul-broken-rule =
    الرحلة { $trip } تخالف القاعدة { $number }، بوجود { $items-definite } { $place ->
        [near] على الضفة القريبة
        [island] على الجزيرة
        [far] على الضفة البعيدة
       *[aboard] في القارب
    }. { $rule }
foul-unknown-name = الرحلة { $trip } تذكر { $value }، وهو ليس في "items".
foul-repeated-name = الرحلة { $trip } تذكر { $value } مرتين.
foul-unknown-landing = الرحلة { $trip } ترسو في { $value }، وهو ليس "near" ولا "island" ولا "far".
foul-surplus-landing = الرحلة { $trip } لها الوجهة { $value }، وليس لها حمولة في "route".
json-no-route = الحقل "route" مفقود. اذكر الحمولات المراد تدقيقها، مثل { "\u2066" }[["goat"], []]{ "\u2069" }.
json-not-load = يجب أن تكون الرحلة { $number } في "route" قائمة أسماء، لا { $value }.
verify-help = يحكم على مسار كل لغز في ملف JSON.
verify-line = { $heading }. { $verdict }
verify-totals = المسارات { $count }: المثلى { $par }، والفائزة { $won }، وغير المكتملة { $unfinished }، والمخالفة { $illegal }.
solve-replaced = ملاحظة: المسار المعطى للغز { $number } لا يفوز، فاستُبدل. { $verdict }
solve-replaced-unread = ملاحظة: استُبدل المسار المعطى للغز { $number } دون قراءته: { $cause }
solve-replaced-more = ملاحظة: استُبدل غيره من المسارات أيضًا ({ $count }). والأمر verify يحكم عليها كلها.

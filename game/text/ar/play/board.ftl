seats =
    { $count ->
        [zero] { $count } مقعد
        [one] مقعد واحد
        [two] مقعدان
        [few] { $count } مقاعد
        [many] { $count } مقعدًا
       *[other] { $count } مقعد
    }
way-near = ذهابًا
way-far = إيابًا
tide-step =
    { $ahead ->
        [0] الآن: { tide-seats }
       *[other] ثم: { tide-seats }
    }
tide-seats =
    { $side ->
        [near] { seats } ذهابًا
        [far] { seats } إيابًا
       *[any] { seats }
    }
sign-near = الضفة القريبة
sign-island = الجزيرة
sign-far = الضفة البعيدة
item-lettered = { $letter }، { $shape }
item-named = { $name }، { $letter }، { $shape }
item-at-risk = { $label }، في خطر
cast-off =
    { $craft ->
        [bridge] اعبُر
       *[ferry] أبحِر
    }
cast-off-to-near = القريبة
cast-off-to-island = الجزيرة
cast-off-to-far = البعيدة
cast-off-losing = أبحِر واخسر
cast-off-losing-name = أبحِر واخسر الجولة
cast-off-over =
    { $craft ->
        [bridge] استراحة
       *[ferry] في المرسى
    }
clear-button =
    { $craft ->
        [bridge] أخلِ
       *[ferry] أفرِغ
    }
clear-button-name =
    { $craft ->
        [bridge] أخلِ الجسر
       *[ferry] أفرِغ القارب
    }
ferry-sign =
    { $craft ->
        [bridge] الجسر
       *[ferry] القارب
    }
restart = من جديد
restart-over = العب ثانية
confirm-restart = نعم، من جديد
confirm-give-up = نعم، أستسلم
where-near = على الضفة القريبة
where-island = على الجزيرة
where-far = على الضفة البعيدة
where-ferry =
    { $craft ->
        [bridge] على الجسر
       *[ferry] في القارب
    }
item = { $name }، { $where }
cast-off-name =
    { $craft ->
        [bridge] اعبُر
       *[ferry] أبحِر
    } إلى { $landing ->
        [near] الضفة القريبة
        [island] الجزيرة
       *[far] الضفة البعيدة
    } { $items-count ->
        [0]
            { $craft ->
                [bridge] بلا أحد
               *[ferry] بلا حمولة
            }
       *[other] مع { $items-definite }
    }
cast-off-barred-name = { $label }، غير مسموح
cast-off-risky-name = { $label }. الحمولة الخاطئة قد تُخسرك الجولة
item-bound =
    { $label }، الوجهة { $goal ->
        [near] الضفة القريبة
       *[far] الضفة البعيدة
    }
item-key = { $label }، المفتاح { $key }
item-rows = { $label }، بمجداف
item-cannot-row = { $label }، بلا مجداف
item-weight = { $label }، الوزن { $weight }
item-minutes =
    { $label }، زمن العبور { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }
crossings-label =
    { $count ->
        [zero] رحلة
        [one] رحلة
        [two] رحلة
        [few] رحلات
        [many] رحلة
       *[other] رحلة
    }
par-label = الأمثل
par-label-minutes = د الأمثل

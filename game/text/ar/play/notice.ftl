notice-pairs = لا تترك معًا
notice-rules = على الضفتين وفي القارب
notice-rules-island = في كل مرسى وفي القارب
notice-ferry =
    { $craft ->
        [bridge] مصباح واحد
       *[ferry] بلا ملّاح
    }
rules-hold-everywhere = تسري كل قاعدة على الضفتين وفي القارب. ومن يصل يُحسب فورًا.
rules-hold-on-island = تسري كل قاعدة على الضفتين والجزيرة وفي القارب. ومن يصل يُحسب فورًا.
ferry-seats =
    { $craft ->
        [bridge]
            يتحمل الجسر { $count ->
                [zero] { $count } مسافر
                [one] مسافرًا واحدًا
                [two] مسافرَين اثنين
                [few] { $count } مسافرين
                [many] { $count } مسافرًا
               *[other] { $count } مسافر
            } في المرة، ولا عبور دون المصباح.
       *[ferry]
            في القارب { $count ->
                [zero] { $count } مقعد
                [one] مقعد واحد
                [two] مقعدان
                [few] { $count } مقاعد
                [many] { $count } مقعدًا
               *[other] { $count } مقعد
            }، ويلزمه راكب معه مجداف.
    }
ferry-tidal = يلزم القاربَ راكب معه مجداف.
ferry-limit = يتحمل القارب وزنًا أقصاه { $limit }.
ferry-pace = يسير القارب بسرعة أبطأ ركابه.
bridge-pace = يسير العابران بسرعة أبطئهما.
ferry-two-shores = كلٌّ يقصد الضفة المقابلة له.
ferry-island-beside = لأي مسافر أن ينتظر على الجزيرة.
ferry-island-between = كل رحلة تبدأ من الجزيرة أو تنتهي إليها.
starts-far = على الضفة البعيدة في البداية: { $items-definite }.
breach-no-rower =
    { $craft ->
        [bridge] لا بد أن يحمل أحدٌ المصباح.
       *[ferry]
            { $when ->
                [refusal] لم يتحرك القارب
               *[warning] تحذير
            }: لا أحد من الركاب يجدّف.
    }
breach-too-heavy =
    { $when ->
        [refusal] لم يتحرك القارب
       *[warning] تحذير
    }: وزن الحمولة { $weight }، والقارب يتحمل { $limit }.
breach-rule =
    { $when ->
        [refusal] لم يتحرك القارب
       *[warning] تحذير
    }: وجود { $who-definite } { $place ->
        [near] على الضفة القريبة
        [island] على الجزيرة
        [far] على الضفة البعيدة
       *[aboard] في القارب
    } يخالف القاعدة { $number }.
breach-more =
    { $count ->
        [1] ويخالف القاعدة { $numbers } أيضًا.
        [2] ويخالف القاعدتين { $numbers } أيضًا.
       *[other] ويخالف القواعد { $numbers } أيضًا.
    }

qr-code = رمز QR
sheet-goal = انقل كل شيء من الضفة القريبة إلى البعيدة. لا تحمل الرحلة عناصر أكثر من مقاعدها، والملّاح لا يشغل مقعدًا.
sheet-empty-either = للقارب أن يعبر فارغًا في الاتجاهين.
sheet-empty-back = للقارب أن يعود فارغًا، لكنه لا يذهب فارغًا أبدًا.
sheet-par =
    يمكن حله في { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }.
sheet-budget =
    يمكن حله في { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }، ولك أن تستخدم { $budget }.
sheet-title = ورقة عمل: { $puzzle }
sheet-overleaf = تابِع في ظهر الورقة. تتكرر المقاعد هكذا: { $tide }.
sheet-print = اطبع
sheet-hide-answer-button = احذف الحل
sheet-show-answer-button = أضف الحل في صفحة مستقلة
sheet-play = العبه
sheet-qr-caption = امسح الرمز لتلعبه
sheet-rules = القواعد
sheet-key-heading = معاني العلامات
sheet-key-marks = ◀ البداية، ⚑ الهدف، ⇄ الرحلات، ★ أفضل نتيجة ممكنة، ✓ مسموح، ✗ ممنوع
sheet-place-in-set = اللغز { $number } من { $count }
sheet-needs-oar = يلزم القاربَ راكب معه مجداف.
sheet-mat =
    { $craft ->
        [bridge] نهر بضفتين وجسر، لتحريك القصاصات عليه
       *[ferry] نهر بضفتين وقارب، لتحريك القصاصات عليه
    }
sheet-trip = الرحلة
sheet-seats =
    { $craft ->
        [bridge] الأقصى
       *[ferry] المقاعد
    }
sheet-aboard =
    { $craft ->
        [bridge] من يعبر
       *[ferry] في القارب
    }
sheet-cut-outs-heading = قُصّ هذه القطع
sheet-answer = الحل
sheet-goal-party = انقل الجميع بالقارب من الضفة القريبة إلى البعيدة. كل راكب يشغل مقعدًا.
sheet-goal-bridge = انقل الجميع عبر الجسر من الضفة القريبة إلى البعيدة.
sheet-goal-two-shores = انقل كل مسافر إلى الضفة المقابلة للتي يبدأ منها. يبدأ القارب عند الضفة القريبة، وله أن ينتهي في أي مكان. كل راكب يشغل مقعدًا.
sheet-rules-hold = تسري كل قاعدة على الضفتين وفي القارب، ومن يصل يُحسب فورًا.
sheet-rules-hold-island = تسري كل قاعدة على الضفتين والجزيرة وفي القارب، ومن يصل يُحسب فورًا.
sheet-mat-island = نهر بضفتين وجزيرة وقارب، لتحريك القصاصات عليه
sheet-lands-at = الوجهة
sheet-minutes =
    يمكن حله في { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }.
sketch-pair = لا تترك { $name-definite } مع { $others-definite }.
sketch-seats = المقاعد: { $seats }
sketch-starts-far = على الضفة البعيدة، في انتظار العبور إلى القريبة: { $items-definite }.
sketch-island-beside = للقارب أن يذهب من أي مرسى إلى أي مرسى آخر، ولأي مسافر أن ينتظر على الجزيرة.
sketch-island-between = كل رحلة تبدأ من الجزيرة أو تنتهي إليها، ولأي مسافر أن ينتظر هناك.
sketch-bound-near = الوجهة الضفة القريبة
sketch-bound-far = الوجهة الضفة البعيدة

workshop-lede = اصنع لغزك، ثم شارك رابطه أو اطبعه لصفّك.
workshop-check = افحصه
workshop-verdict = النتيجة
workshop-unchecked = اضغط «افحصه» لترى نتيجة تعديلاتك.
workshop-unreachable = تعذّر الوصول إلى الخادم. تعديلاتك محفوظة هنا، وستُفحص حين يعود.
workshop-not-ready = ليس جاهزًا بعد
workshop-questions =
    { $count ->
        [1] سؤال واحد
        [2] سؤالان
       *[other] بضعة أسئلة
    }
workshop-board = لغزك
workshop-play = العبه
workshop-print = اطبع ورقة عمل
workshop-link-holds = اللغز كله محفوظ في الرابط، فاحتفظ به:
workshop-changed = عدّلت اللغز، فيلزمه رابط جديد.
workshop-new-link = أظهر الرابط
heading-items = العناصر
heading-travellers = المسافرون
heading-groups = الفئات
heading-pairs = ثنائيات لا تُترك معًا
heading-rules = قواعدهم
heading-ferry = العبور
field-rules = القواعد
field-rules-hint = في «عبور النهر» رصيد رحلات، والزلّة خسارة. أما «حساب النهر» فترفض الزلّة.
field-rules-travellers = بلا ملّاح: يجدّفون بأنفسهم
field-rules-hint-travellers = تُرفض الرحلة التي تخالف قاعدة. وتسري القواعد على البر وفي القارب.
field-tide = مقاعد القارب
field-tide-hint = الملّاح لا يشغل مقعدًا. عدد واحد، أو دورة مدّ: 2، 1، 2.
field-tide-hint-travellers = كل راكب يشغل مقعدًا. عدد واحد، أو دورة مدّ: 3، 2.
field-limit-hint = لا يلزم إلا إن كانت للمسافرين أوزان.
field-hidden = ثنائي خفي، إن شئت
field-hidden-hint = على اللاعب أن يكتشفه.
hidden-none = لا يوجد
field-title = العنوان، إن شئت
field-title-hint = يظهر في صفحة اللغز وفي رأس ورقة عمله.
figure-weight = الوزن
figure-minutes = الدقائق
figures-hint = حدّد وزنًا للجميع أو لا تحدده لأحد، وكذلك الدقائق. تستغرق الرحلة زمن أبطأ ركابها.
party-limit = أقصى ما يتحمله القارب
choice-rowers = من يجدّف:
choice-far = من يبدأ على الضفة البعيدة، وعليه أن ينتهي على القريبة:
field-island = الجزيرة
field-island-hint = للقارب أن يرسو فيها، ولأي مسافر أن ينتظر. تبدأ خالية وتنتهي خالية.
field-island-none = بلا جزيرة
field-island-beside = جزيرة يمكن تجاوزها
field-island-between = جزيرة يجب الرسو فيها
row-name = الاسم { $number }
row-number = السطر { $number }
row-new = المسافر الجديد
row-add = اسم آخر
row-add-button = أضف
row-weight = وزن { $name }
row-minutes = دقائق { $name }
row-up = انقل { $name } إلى أعلى
row-remove = احذف { $name }
group-add = أضف فئة
group-name = اسم الفئة { $number }
group-number = الفئة { $number }
group-members = أفراد «{ $name }»
group-all = كل أفراد «{ $name }»
group-remove = احذف الفئة «{ $name }» دون أفرادها
rule-add = أضف قاعدة
rule-add-exception = أضف استثناء
rule-remove = احذف القاعدة { $number }
blank-empty = …
blank-nobody = لا أحد
blank-everyone = الجميع
blank-figures-hint = ضع عددًا لكل من يخصه الأمر، واترك البقية فارغة.
blank-done = تم
paste-items = الصق قائمة أو اكتبها، أو عدّل الأسطر أدناه.
paste-example-items = مثلًا: ثعلب، ذرة، 2 دجاجة
paste-take-items = املأ الأسطر
paste-pairs = الصق الثنائيات أو اكتبها، أو حدّدها أدناه.
paste-example-pairs = مثلًا: ثعلب يأكل دجاجة
paste-take-pairs = حدّدها
paste-too-long =
    في هذا النص { $count ->
        [zero] { $count } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }، وحدّ المربع { $most }.
paste-no-items = لم نجد أسماء في هذا النص. ضع كل اسم في سطر، أو افصل بينها بفواصل.
ask-rows = ماذا نفعل بهذه الأسماء ({ $count })؟
ask-rows-add = أضفها إلى الأسطر أدناه
ask-rows-replace = ضعها مكان الأسطر، واحذف ثنائيات المحذوفين وقواعدهم
ask-rows-rename = أعد تسمية الأسطر بالترتيب، مع إبقاء ثنائياتها وقواعدها وأعدادها
ask-table = في أسطر مثل «{ $text }» عدة أجزاء. أيها العناصر؟
ask-table-column = عمود واحد: { $text }
ask-table-lines = كل سطر بكامله: { $text }
ask-table-cells = كل جزء: { $text }
ask-several = يمكن قراءة «{ $text }» بأكثر من وجه. ما العناصر؟
ask-stray = هل «{ $text }» من العابرين؟
ask-stray-out = لا، استبعده
ask-stray-in = نعم، أبقِه
ask-stray-end = أبقِ «{ $text }» فقط
ask-count = ما المقصود بـ«{ $text }»؟
ask-count-several = فئة من { $count }، اسم كل فرد فيها «{ $text }»
ask-count-name = اسم واحد
ask-numbers = ما الأعداد في «{ $text }»؟
ask-numbers-list = لا شيء: استبعدها
ask-numbers-quantity = الكمية من كل نوع
ask-numbers-weight = أوزان
ask-numbers-minutes = دقائق
ask-ferryman = هل «{ $text }» هو الملّاح؟
ask-ferryman-seated = نعم، وقد حسبت مقعده
ask-ferryman-standing = نعم، والمقاعد كلها لغيره
ask-ferryman-cargo = لا، بل راكب
ask-line = ما الذي يحدده السطر «{ $text }»؟
ask-line-found =
    { $count ->
        [0] لا يذكر أي عنصر. صحّحه في المربع، أو أضف العناصر.
        [1] لا يذكر إلا { $names }. صحّحه في المربع، أو أضف العنصر الآخر.
       *[other] يذكر { $names }.
    }
ask-line-tick = حدّد { $pairs }
ask-line-tick-alike =
    { $count ->
        [2] حدّد السطرين اللذين بهذه الصيغة
       *[other] حدّد كل الأسطر التي بهذه الصيغة ({ $count })
    }
ask-line-refuse = لا تحدد شيئًا
ask-line-refuse-alike = لا تحدد شيئًا لأي سطر بهذه الصيغة
note-heading = اعتبرنا «{ $text }» عنوانًا.
note-split = قسمنا «{ $text }» إلى عناصر منفصلة. إن كان اسمًا واحدًا فالصقه بين علامتي تنصيص.
note-ferryman = اعتبرنا «{ $text }» الملّاح، ولا يلزمه مقعد ولا سطر.
note-unpaired = خارج كل الثنائيات: { $text }. احذف ما ليس عنصرًا.
quoted-text = «{ $text }»
row-unnamed = السطر { $number } بلا اسم. سمِّه أو احذفه.
items-too-few = يحتاج اللغز إلى عنصرين على الأقل.
items-too-many =
    لديك { $count ->
        [zero] { $count } عنصر
        [one] عنصر واحد
        [two] عنصران
        [few] { $count } عناصر
        [many] { $count } عنصرًا
       *[other] { $count } عنصر
    }، وحدّ اللغز { $most }.
items-length =
    الاسم { $text } لا يصلح: طول الاسم من حرف إلى { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
items-control = لا يجوز أن يحتوي الاسم على محارف تحكم.
items-twice = الاسم { $text } مكرر. اجعل لكل عنصر اسمًا يخصه.
seats-unreadable = اكتب عدد المقاعد من 1 إلى { $most }، أو حتى { $longest } من هذه الأعداد لدورة مدّ: 2، 1، 2. ولا تحسب الملّاح.
title-unfit =
    العنوان سطر واحد حدّه { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
rules-unknown = اختر القواعد التي يُلعب بها اللغز.
rules-too-many =
    حدّ اللغز { $most ->
        [zero] { $most } قاعدة
        [one] قاعدة واحدة
        [two] قاعدتان
        [few] { $most } قواعد
        [many] { $most } قاعدة
       *[other] { $most } قاعدة
    }.
hidden-needs-reckoning = لا يُخفى ثنائي إلا في قواعد «حساب النهر».
hidden-not-listed = أخفِ ثنائيًا واحدًا فقط، وحدّده بين الثنائيات أيضًا.
party-rule-empty = في القاعدة { $number } فراغ يجب ملؤه.
party-rule-count =
    يجب أن تذكر القاعدة { $number } { $count ->
        [zero] { $count } مسافر
        [one] مسافرًا واحدًا
        [two] مسافرَين اثنين
        [few] { $count } مسافرين
        [many] { $count } مسافرًا
       *[other] { $count } مسافر
    } بالضبط.
party-rule-overlap = في القاعدة { $number } مسافر واحد في فراغين.
party-rule-range = أعداد القاعدة { $number } من 1 إلى { $most }.
party-rule-figures = تحتاج القاعدة { $number } إلى عدد لكل اسم.
island-too-many = عدد المسافرين { $count }، وحدّ اللغز الذي فيه جزيرة { $most }.
island-unknown = اختر موضع الجزيرة، أو «بلا جزيرة».
party-not-whole = القيمة { $text } ليست عددًا صحيحًا أكبر من 0.
party-no-weight = لم تحدد وزن { $text }. حدّد وزنًا للجميع أو لا تحدده لأحد.
party-no-minutes = لم تحدد دقائق { $text }. حدّد الدقائق للجميع أو لا تحددها لأحد.
party-no-limit = اذكر أقصى ما يتحمله القارب، أو احذف الأوزان.
party-no-weights = حدّد وزنًا للجميع، أو احذف أقصى ما يتحمله القارب.
party-weight-range = الوزن من 1 إلى { $most }.
party-minutes-range = الدقائق من 1 إلى { $most }.
party-timed-tide = مع الدقائق، لا تزيد أعداد دورة المدّ على { $most }.
verdict-solvable = له حل: الأمثل { $par }
verdict-solvable-minutes =
    له حل: الأمثل { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }
verdict-pairs-add =
    { $count ->
        [0] لا تضيف الثنائيات أي رحلة.
       *[other]
            تضيف الثنائيات { $count ->
                [zero] { $count } رحلة
                [one] رحلة واحدة
                [two] رحلتين
                [few] { $count } رحلات
                [many] { $count } رحلة
               *[other] { $count } رحلة
            }.
    } ومن دونها يكون الأمثل { $plain }.
verdict-no-pairs = لا ثنائيات بعد.
verdict-crossings =
    في المسار الأمثل { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتان
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }.
verdict-rules-add = من دون القواعد يكون الأمثل { $plain }.
verdict-rules-add-nothing = لا تزيد القواعد شيئًا على الأمثل.
verdict-no-rules = لا قواعد بعد.
verdict-long = أطول من أن يُلعب
verdict-long-why = الأمثل { $par }، والحد الأقصى { $most }. أضف مقعدًا.
verdict-unsolvable = لا حل له
verdict-no-start =
    في الرحلة الأولى { $count ->
        [zero] { $count } مقعد
        [one] مقعد واحد
        [two] مقعدان
        [few] { $count } مقاعد
        [many] { $count } مقعدًا
       *[other] { $count } مقعد
    }، وكل حمولة تترك وراءها ثنائيًا.
verdict-stalls =
    لا توصل الرحلات الآمنة أكثر من { $most } من أصل { $count ->
        [zero] { $count } عنصر
        [one] عنصر واحد
        [two] عنصرين
        [few] { $count } عناصر
        [many] { $count } عنصرًا
       *[other] { $count } عنصر
    }.
verdict-least =
    أقل سعة تكفي هي { $count ->
        [zero] { $count } مقعد
        [one] مقعد واحد
        [two] مقعدان
        [few] { $count } مقاعد
        [many] { $count } مقعدًا
       *[other] { $count } مقعد
    } في كل رحلة.
verdict-no-rower = لا أحد يجدّف.
verdict-no-near-rower = لا أحد ممن يجدّفون يبدأ على الضفة القريبة، حيث القارب.
verdict-broken-start = القاعدة { $number } مخروقة قبل أن يتحرك أحد.
verdict-too-heavy = وزن أحدهم أكبر مما يتحمله القارب.
verdict-no-route = لا رحلات آمنة توصل الجميع.
remedy =
    { $count ->
        [1] تعديل واحد يجعل له حلًا.
        [2] هذان التعديلان معًا يجعلان له حلًا.
       *[other] هذه التعديلات ({ $count }) معًا تجعل له حلًا.
    }
remedy-tide =
    اجعل في القارب { $count ->
        [zero] { $count } مقعد
        [one] مقعدًا واحدًا
        [two] مقعدين
        [few] { $count } مقاعد
        [many] { $count } مقعدًا
       *[other] { $count } مقعد
    }.
remedy-limit = اجعل القارب يتحمل { $count }.
remedy-island = ضع جزيرة بجانب المعبر.
remedy-all-row = دع الجميع يجدّف.
remedy-remove-rule = احذف القاعدة { $number }.
remedy-apply =
    { $count ->
        [1] طبّق هذا التعديل
        [2] طبّق التعديلين
       *[other] طبّق هذه التعديلات
    }

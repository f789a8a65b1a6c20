checker-link = تحقق من حل
checker-title = التحقق من حل: { $puzzle }
checker-lede = اكتب مسارًا أو الصقه لترى هل يفوز. لا يُسجَّل شيء، ولا يُعرض مسار أفضل.
checker-label = الحل
checker-how-ferryman = اكتب كل رحلة في سطر، واذكر ما في القارب. وللقارب الفارغ اكتب «لا شيء».
checker-how-party = اكتب كل رحلة في سطر، واذكر كل من يعبر.
checker-how-island = أضف وجهة كل رحلة: القريبة أو الجزيرة أو البعيدة.
checker-names = الأسماء هي: { $names }.
checker-limits =
    تُقبل قائمة JSON أيضًا. حدّ المربع { $crossings ->
        [zero] { $crossings } رحلة
        [one] رحلة واحدة
        [two] رحلتان
        [few] { $crossings } رحلات
        [many] { $crossings } رحلة
       *[other] { $crossings } رحلة
    }، في { $characters ->
        [zero] { $characters } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $characters } أحرف
        [many] { $characters } حرفًا
       *[other] { $characters } حرف
    }.
checker-button = تحقق
checker-confirm-button = أكّد وتحقق
checker-play = اعرض اللغز
checker-blank = لا رحلات هنا. اكتب كل رحلة في سطر.
checker-too-long =
    في هذا النص { $given ->
        [zero] { $given } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $given } أحرف
        [many] { $given } حرفًا
       *[other] { $given } حرف
    }، وحدّ المربع { $most }. أبقِ الرحلات فقط.
checker-too-many-lines =
    حدّ المربع { $lines ->
        [zero] { $lines } سطر
        [one] سطر واحد
        [two] سطران
        [few] { $lines } أسطر
        [many] { $lines } سطرًا
       *[other] { $lines } سطر
    }، وحدّ السطر { $characters ->
        [zero] { $characters } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $characters } أحرف
        [many] { $characters } حرفًا
       *[other] { $characters } حرف
    }. أبقِ الرحلات فقط، كل رحلة في سطر.
checker-too-many-crossings =
    حدّ المربع { $most ->
        [zero] { $most } رحلة
        [one] رحلة واحدة
        [two] رحلتان
        [few] { $most } رحلات
        [many] { $most } رحلة
       *[other] { $most } رحلة
    }.
checker-too-many-questions = الأسطر غير الواضحة أكثر من { $most }. أبقِ أسماء العابرين فقط، كل رحلة في سطر.
checker-too-fast = وردت طلبات تحقق كثيرة من هذا العنوان. حاول بعد دقيقة.
checker-unreachable = تعذّر الوصول إلى الخادم. الحل ما زال هنا، فتحقق منه مجددًا حين يعود الاتصال.
checker-meets-hidden = هذا المسار لا يفوز: يراعي القواعد المعلنة، لكن الثنائي الخفي سيردّه.
checker-hidden-untested = لا يُختبر الثنائي الخفي إلا في مسار يفوز بالقواعد المعلنة.
checker-questions =
    يلزم التدقيق في { $count ->
        [zero] { $count } سطر
        [one] سطر واحد
        [two] سطرين
        [few] { $count } أسطر
        [many] { $count } سطرًا
       *[other] { $count } سطر
    }
checker-questions-how = صحّح العلامات الخاطئة، أو أعد كتابة السطر في المربع أدناه.
checker-replied = إجاباتك
checker-word = «{ $word }»
checker-doubt-words = لا يفهم المدقق { $words } هنا.
checker-doubt-no-load = لا يذكر هذا السطر من يعبر.
checker-doubt-two-ways = في هذا السطر اتجاهان. إن كان رحلتين فاجعل لكل منهما سطرًا.
checker-doubt-unclear = يحتمل هذا أكثر من معنى. إن كان عدة رحلات فاجعل لكل منها سطرًا.
checker-doubt-unnumbered = هذا السطر بلا رقم، بخلاف بقية الرحلات.
checker-doubt-order = يبدأ الترقيم من جديد أو يتراجع، هنا أو في سطر سابق. اترك مسارًا واحدًا مرتبًا.
checker-doubt-gap = يقفز الترقيم هنا، فربما سقطت رحلة قبل هذا السطر.
checker-doubt-title = قد يكون هذا عنوانًا لا رحلة.
checker-doubt-repeat = قد تكون هذه هي الرحلة السابقة نفسها.
checker-doubt-state = قد يصف هذا السطر الأماكن، لا من يعبر.
checker-doubt-which = ليس واضحًا أيهم يعبر.
checker-doubt-landing = لا يذكر هذا السطر أين يرسو القارب.
checker-aboard = من يعبر:
checker-is-crossing = هذه رحلة
checker-is-no-crossing = ليست رحلة
checker-lands =
    إلى { $landing ->
        [near] الضفة القريبة
        [island] الجزيرة
       *[far] الضفة البعيدة
    }
checker-understood = ما فهمه المدقق
checker-column-number = الرحلة
checker-column-written = المكتوب
checker-column-meaning = المفهوم
checker-asked = السؤال أعلاه
checker-skipped = ليست رحلة
checker-at-fault = هذه الرحلة مخالفة.

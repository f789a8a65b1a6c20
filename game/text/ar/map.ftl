map-heading = الخريطة
map-title = الخريطة: { $puzzle }
map-link = اعرض خريطته
map-link-why = اعرف السبب من خريطته
map-open = افتح الخريطة
map-open-hint = يمكن البحث فيها خطوة بخطوة، وطباعتها.
map-withheld = لديك جولة مفتوحة في هذا اللغز، فلن تظهر خريطته قبل سؤالك.
map-ask = أتريد عرض الحل؟
map-ask-playing = لديك جولة مفتوحة في هذا اللغز، وخريطته تكشف كل طرق الفوز.
map-ask-unplayed = لم تُنهِ هذا اللغز، وخريطته تكشف كل طرق الفوز.
map-ask-hidden = وتكشف الثنائي الخفي أيضًا.
map-ask-no = لا، دعني ألعب
map-ask-yes = نعم، اعرض الخريطة
map-views = طرق عرض الخريطة
map-view-explore = استكشاف
map-view-breadth = بالعرض أولًا
map-view-depth = بالعمق أولًا
map-view-blanks = بفراغات
map-print = اطبع
map-blanks-positions =
    { $craft ->
        [bridge] ارسم في كل مربع فارغ موضع كل واحد، وموضع المصباح. كل خط يبيّن من يعبر.
       *[ferry] ارسم في كل مربع فارغ موضع كل واحد، وموضع القارب. كل خط يبيّن من يعبر.
    }
map-blanks-all =
    { $craft ->
        [bridge] ارسم في كل مربع فارغ موضع كل واحد، وموضع المصباح. وبيّن على كل خط من يعبر.
       *[ferry] ارسم في كل مربع فارغ موضع كل واحد، وموضع القارب. وبيّن على كل خط من يعبر.
    }
map-blanks-hide-loads =
    { $craft ->
        [bridge] أخفِ العابرين أيضًا
       *[ferry] أخفِ الحمولات أيضًا
    }
map-blanks-show-loads =
    { $craft ->
        [bridge] أظهر العابرين
       *[ferry] أظهر الحمولات
    }
map-pupil-name = الاسم:
map-strips = الخريطة مطبوعة في أجزاء. ينتهي كل جزء بأوضاع باهتة يبدأ منها الجزء التالي.
map-choose =
    { $craft ->
        [bridge] اختر وضعًا لترى من يمكنه العبور منه.
       *[ferry] اختر وضعًا لترى كل حمولة تنطلق منه.
    }
map-not-found = هذا الوضع ليس على هذه الخريطة.
map-rules = القواعد
map-play = العب هذا اللغز
map-lesson = درس في البحث، للمعلمين
map-drawing = الخريطة. كل وضع فيها رابط.
map-whole =
    { $count ->
        [1] لا تبلغ الرحلات الآمنة إلا وضع البداية.
       *[other]
            تبلغ الرحلات الآمنة { $count ->
                [zero] { $count } وضع
                [one] وضعًا واحدًا
                [two] وضعين
                [few] { $count } أوضاع
                [many] { $count } وضعًا
               *[other] { $count } وضع
            }، والخريطة تعرض ذلك كله.
    }
map-part =
    هذا اللغز أكبر من أن يُرسم كاملًا، فتعرض الخريطة { $count ->
        [zero] { $count } وضع
        [one] وضعًا واحدًا
        [two] وضعين
        [few] { $count } أوضاع
        [many] { $count } وضعًا
       *[other] { $count } وضع
    } على مساراته المثلى وقربها، وبعض الرحلات بينها.
map-part-unsolvable =
    هذا اللغز أكبر من أن يُرسم كاملًا، فتعرض الخريطة { $count ->
        [zero] { $count } وضع
        [one] وضعًا واحدًا
        [two] وضعين
        [few] { $count } أوضاع
        [many] { $count } وضعًا
       *[other] { $count } وضع
    } على المسار الذي يبلغ أبعد مدى وقربه.
map-dead-ends =
    { $count ->
        [0] ليس فيها طريق مسدود.
       *[other] عدد الطرق المسدودة فيها { $count }.
    }
map-unsolvable = لا مسار يبلغ الهدف، ولا يعبر أكثر من { $count } من أصل { $size }، كما في الوضع { $number }.
map-no-first-crossing = لا توجد رحلة أولى مسموحة، فاللغز لا يُحلّ.
map-broken-start = القاعدة { $number } مخروقة قبل أن يعبر أحد، فاللغز لا يُحلّ.
map-kept = التزمت مسارًا أمثل.
map-left = خرج مسارك عن المسارات المثلى في الرحلة { $at }.
map-entered = ودخل طريقًا مسدودًا في الرحلة { $at }.
map-stranded = وترك ثنائيًا ممنوعًا معًا في الرحلة { $at }.
map-route-cut =
    لم يُرسم من مسارك إلا أول { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }.
map-kinds =
    { $count ->
        [1] لا فرق بين هؤلاء، فيُعدّون نوعًا واحدًا: { $kinds }.
       *[other] لا فرق بين أفراد كل فئة، فتُعدّ كل منها نوعًا واحدًا: { $kinds }.
    }
map-key = مفتاح الخريطة
map-key-card =
    { $craft ->
        [bridge] الضفة البعيدة في الأعلى، والقريبة في الأسفل. والمصباح عند أفتحهما لونًا.
       *[ferry] الضفة البعيدة في الأعلى، والقريبة في الأسفل. والقارب عند أفتحهما لونًا.
    }
map-key-card-island = من الأعلى: الضفة البعيدة فالجزيرة فالضفة القريبة. والقارب عند أفتحها لونًا.
map-key-best = مسار أمثل
map-key-yours = مسارك، مع الرحلات التي انتهت عند كل وضع
map-key-rival = مسار صديقك
map-key-goal = الهدف
map-key-dead = طريق مسدود
map-key-arrow = اتجاه واحد
map-key-seats = الرقم على القارب عدد مقاعده
map-key-lit = كيف وصل البحث إلى هنا
map-key-frontier = في الجبهة
map-key-visited = تمت زيارته
map-in-words = الخريطة بالكلمات
map-position = الوضع { $number }
map-position-is = الوضع { $number }. { $facts }
map-landing =
    { $landing ->
        [near] الضفة القريبة
        [island] الجزيرة
       *[far] الضفة البعيدة
    }: { $items-definite }.
map-tide =
    فيه { $count ->
        [zero] { $count } مقعد
        [one] مقعد واحد
        [two] مقعدان
        [few] { $count } مقاعد
        [many] { $count } مقعدًا
       *[other] { $count } مقعد
    }، في الطور { $turn } من { $turns } في دورة المدّ.
map-goal = هذا هو الهدف.
map-dead-end = طريق مسدود.
map-lost = هنا خسرت جولتك.
map-blank = تُرك فارغًا.
map-on-best = على مسار أمثل.
map-on-rival = على مسار صديقك.
map-on-yours =
    { $count ->
        [1] كنت هنا بعد الرحلة { $trips }.
       *[other] كنت هنا بعد هذه الرحلات: { $trips }.
    }
map-state =
    { $state ->
        [chosen] مختار.
        [current] تمت زيارته للتو.
        [visited] تمت زيارته.
        [frontier] في الجبهة.
       *[unfound] لم يُكتشف بعد.
    }
map-load =
    إلى { $landing ->
        [near] الضفة القريبة
        [island] الجزيرة
       *[far] الضفة البعيدة
    } { $count ->
        [0] بلا حمولة
       *[other] مع { $items-definite }
    }
map-load-timed =
    { $load } ({ $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    })
map-exit = { $load }: الوضع { $number }.
map-exit-blank = تؤدي رحلة إلى الوضع { $number }.
map-loads =
    { $craft ->
        [bridge] الرحلات المسموحة: { $allowed } من { $count }.
       *[ferry]
            { $count ->
                [0] لا حمولة تنطلق منه.
               *[other] الحمولات المسموحة: { $allowed } من { $count }.
            }
    }
map-leads-to = تؤدي إلى الوضع { $number }
map-leads-off = تؤدي إلى خارج هذا الجزء من الخريطة.
map-strands = لا تترك معًا: { $pairs-definite }.
map-needs-load = لا يجوز أن يذهب القارب فارغًا.
map-no-rower = لا أحد من الركاب يجدّف.
map-too-heavy = وزنها { $weight }، والقارب يتحمل { $limit }.
map-breaks-rule =
    تخالف القاعدة { $number } { $place ->
        [near] على الضفة القريبة
        [island] على الجزيرة
        [far] على الضفة البعيدة
       *[aboard] في القارب
    }.
map-rule = القاعدة { $number }: { $rule }
map-loads-page = الصفحة { $page } من { $pages }
map-loads-earlier = الحمولات السابقة
map-loads-later = حمولات أخرى
search-step =
    { $search ->
        [breadth] البحث بالعرض أولًا
       *[depth] البحث بالعمق أولًا
    }: الخطوة { $step } من { $last }
search-back = السابقة
search-next = الخطوة التالية
search-end = إلى النهاية
search-restart = من جديد
search-frontier =
    { $search ->
        [breadth] الجبهة، وهي طابور ({ $count })
       *[depth] الجبهة، وهي مكدّس ({ $count })
    }
search-visited = تمت زيارتها ({ $count })
search-begins =
    ليس في الجبهة إلا البداية. { $search ->
        [breadth] كل خطوة تزور أطول الأوضاع انتظارًا.
       *[depth] كل خطوة تزور آخر وضع اكتُشف.
    }
search-visits =
    { $count ->
        [0] زُر الوضع { $number }. لا يؤدي إلى جديد.
       *[other]
            زُر الوضع { $number }، وأضف { $count ->
                [zero] { $count } وضع
                [one] وضعًا واحدًا
                [two] وضعين
                [few] { $count } أوضاع
                [many] { $count } وضعًا
               *[other] { $count } وضع
            } { $search ->
                [breadth] إلى آخر الطابور.
               *[depth] إلى أعلى المكدّس.
            }
    }
search-found =
    الوضع { $number } هو الهدف، وقد بلغه مسار من { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }.
search-minutes =
    هذا البحث يتجاهل الزمن: يستغرق مساره { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }، والأمثل { $par }.
search-exhausted = زُر الوضع { $number }. فرغت الجبهة، ولم يُعثر على الهدف.
search-of-part = يقتصر البحث على الجزء المرسوم ويتجاهل سائر الرحلات، فقد يختلف الترتيب والأعداد والنتيجة عند البحث في اللغز كله.

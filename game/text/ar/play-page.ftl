counter-budget-html = <b><span id="crossings">{ $used }</span> من <span id="budget">{ $budget }</span></b> الرحلات
scene-label = النهر
waiting-for-server = في انتظار الخادم…
cast-off-risky = الخطأ قد يُخسرك
cast-off-too-soon = ليس بعد
cast-off-unwarned = لم يتحرك القارب، فهذه الرحلة قد تُخسرك الجولة. انظر ثم أبحِر.
pair-and = و
share-done = تم النسخ
share-copied = تم النسخ. الصقه حيث شئت.
share-selected = النص محدَّد. انسخه لتشاركه.
review-link = المراجعة
spoiler = (تكشف الثنائي الخفي)
play-preview =
    انقل { $count ->
        [zero] { $count } عنصر
        [one] عنصرًا واحدًا
        [two] عنصرين
        [few] { $count } عناصر
        [many] { $count } عنصرًا
       *[other] { $count } عنصر
    } عبر النهر دون أن تترك ثنائيًا ممنوعًا وحده. هل تحقق الأمثل؟
counter-shortest-label = الأقصر من هنا
tide-heading = المدّ
notice-hidden-pair = ثمة ثنائي خفي
new-puzzle-button = لغز جديد
give-up-button = استسلم
cancel-button = لا، سأواصل
position-heading = الوضع
position-button = اقرأ الوضع
share-heading = شارك هذا اللغز
share-button = شارك
worksheet-link = اطبع ورقة عمل
workshop-copy-link = عدّل نسخة
keys-help-html = عند تحديد اللوحة: <kbd>→</kbd> <kbd>←</kbd> للتنقل · <kbd>Enter</kbd> أو حرف العنصر أو رقمه لاختياره · <kbd>↑</kbd> <kbd>↓</kbd> للعبور · <kbd>Esc</kbd> لإلغاء الاختيار · <kbd>P</kbd> لقراءة الوضع · <kbd>N</kbd> ليقرأ قارئ الشاشة اللافتة
party-preview =
    انقل { $count ->
        [zero] { $count } مسافر
        [one] مسافرًا واحدًا
        [two] مسافرَين اثنين
        [few] { $count } مسافرين
        [many] { $count } مسافرًا
       *[other] { $count } مسافر
    } عبر النهر دون أن تخالف قاعدة. هل تحقق الأمثل؟
counter-minutes = د
tag-weight = الوزن
tag-minutes = الدقائق
tide-repeats = يتكرر
can-row = يجدّف
review-last = راجع الجولة الأخيرة
practice-banner = تدريب: لا يُسجَّل.
intro-party =
    انقل { $count ->
        [zero] { $count } مسافر
        [one] مسافرًا واحدًا
        [two] مسافرَين اثنين
        [few] { $count } مسافرين
        [many] { $count } مسافرًا
       *[other] { $count } مسافر
    } عبر النهر دون أن تخالف قاعدة.
intro =
    انقل { $count ->
        [zero] { $count } عنصر
        [one] عنصرًا واحدًا
        [two] عنصرين
        [few] { $count } عناصر
        [many] { $count } عنصرًا
       *[other] { $count } عنصر
    } عبر النهر، دون أن تترك معًا ثنائيًا من اللافتة.
intro-seats =
    { $craft ->
        [bridge]
            يتحمل الجسر { $count ->
                [zero] { $count } مسافر
                [one] مسافرًا واحدًا
                [two] مسافرَين اثنين
                [few] { $count } مسافرين
                [many] { $count } مسافرًا
               *[other] { $count } مسافر
            } في المرة.
       *[ferry]
            في القارب { $count ->
                [zero] { $count } مقعد
                [one] مقعد واحد
                [two] مقعدان
                [few] { $count } مقاعد
                [many] { $count } مقعدًا
               *[other] { $count } مقعد
            }.
    }
# The board is mirrored, so it is the left arrow that goes to the next item.
intro-keys = الرابط الأول ينقلك إلى اللوحة. السهم الأيسر للتنقل، وEnter للاختيار، والسهم العلوي للعبور، وN لقراءة اللافتة.
intro-island-keys = عند وجود وجهتين، يختار السهم العلوي الأبعد، والسفلي الأقرب.
intro-device = اعبُر بالجميع، كما تسمح اللافتة.
landing = بعد الرحلة:
skip-to-board = انتقل إلى اللوحة
sound = الصوت
down-holds = هذه الحمولة تُخسرك الجولة، فلا يبحر بها السهم السفلي، بل العلوي.

set-make = أنشئ مجموعة
set-lede = حتى 20 لغزًا في رابط واحد، لصفّ أو لصديق. لا يحتاج أحد إلى حساب ولا يذكر اسمه: تظهر علامات إنجاز كل تلميذ على شاشته.
set-edit-lede = للمجموعة المعدَّلة رابط ورمز QR جديدان. ويظل القديمان يفتحانها كما كانت.
set-title-label = العنوان، إن شئت
set-links-heading = اختر بنفسك
set-puzzles-label = روابط ألغاز أو مجموعات، كل رابط في سطر
set-make-button = أنشئ المجموعة
ladder-heading = أو دعنا نختار
ladder-game-label = اللعبة
ladder-mixed = ألعاب منوّعة
ladder-count-label = عدد الألغاز
ladder-button = أنشئ سلّمًا من السهل إلى الصعب
ladder-hint = تبقى الروابط أعلاه في المجموعة، ويأتي السلّم بعدها.
set-line-error = السطر { $line }: { $cause }
set-no-link = ليس هذا رابط لغز واحد. افتح اللغز وانسخ عنوانه.
set-heading-or-seed = قد يكون هذا عنوانًا، أو اللغز الذي بذرته «{ $seed }». الصق رابط اللغز، أو احذف السطر.
set-twice = هذا اللغز في القائمة من قبل.
set-too-many =
    حدّ المجموعة { $most ->
        [zero] { $most } لغز
        [one] لغز واحد
        [two] لغزان
        [few] { $most } ألغاز
        [many] { $most } لغزًا
       *[other] { $most } لغز
    }.
set-too-many-lines =
    حدّ القائمة { $most ->
        [zero] { $most } سطر
        [one] سطر واحد
        [two] سطران
        [few] { $most } أسطر
        [many] { $most } سطرًا
       *[other] { $most } سطر
    }.
set-empty = الصق رابط لغز واحد على الأقل، أو أنشئ سلّمًا.
set-too-long = هذه الألغاز تجعل الرابط طويلًا جدًا. قسّمها على مجموعتين.
set-list-too-long =
    حدّ القائمة { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
set-title-too-long =
    حدّ العنوان { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
ladder-no-room =
    حدّ المجموعة { $most ->
        [zero] { $most } لغز
        [one] لغز واحد
        [two] لغزان
        [few] { $most } ألغاز
        [many] { $most } لغزًا
       *[other] { $most } لغز
    }، { $count ->
        [0] وروابطك تملؤها.
       *[other]
            ويمكنك بعد روابطك إضافة { $count ->
                [zero] { $count } لغز
                [one] لغز واحد
                [two] لغزين
                [few] { $count } ألغاز
                [many] { $count } لغزًا
               *[other] { $count } لغز
            }.
    }
set-link-broken = رابط هذه المجموعة مبتور أو معدَّل. اطلب الرابط كاملًا من جديد.
set-untitled = مجموعة ألغاز
set-made-heading = مجموعتك
set-made-lede =
    في مجموعتك { $count ->
        [zero] { $count } لغز
        [one] لغز واحد
        [two] لغزان
        [few] { $count } ألغاز
        [many] { $count } لغزًا
       *[other] { $count } لغز
    }. وهي محفوظة في رابطها، فاحتفظ به أو أضف هذه الصفحة إلى المفضلة.
set-left-out-note =
    استبعدنا { $count ->
        [zero] { $count } سطر
        [one] سطرًا واحدًا
        [two] سطرين
        [few] { $count } أسطر
        [many] { $count } سطرًا
       *[other] { $count } سطر
    } بلا رابط، إذ يُعدّ السطر الخالي من رابط عنوانًا.
set-guide-off-note = (بلا مرشد)
set-share-by-code = يمسح التلاميذ الرمز أو يفتحون الرابط.
set-share-no-code = هذه المجموعة أطول من أن يسعها رمز QR. أرسل الرابط إلى التلاميذ، أو قسّمها مجموعتين.
set-print-button = اطبع أوراق العمل
set-edit-button = غيّر الألغاز أو العنوان
set-teacher-summary = للمعلم: الرابط وأوراق العمل
stage-of-set = المجموعة: { $number } من { $count }
afresh-offer = أهذا عمل غيرك؟
afresh-button = ابدأ من جديد
afresh-heading = أتبدأ هذه المجموعة من جديد؟
afresh-lede = للتلميذ التالي على حاسوب مشترك: تُمسح علامات المجموعة، ويبدأ كل لغز فيها من جديد.
afresh-record-note = يحتفظ سجل هذا المتصفح بكل فوز وبسلسلته اليومية.
afresh-shared-warning-html = <strong>هذا السجل على أجهزة أخرى أيضًا، وستبدأ المجموعة من جديد عليها كذلك.</strong> لتبقى كما هي، <a href="{ $link }">افصل هذا الجهاز</a> بدلًا من ذلك.
afresh-cancel-button = أبقِ العلامات
afresh-unconfirmed-error = لم يؤكد الخادم ذلك. تحقق من الاتصال وحاول ثانية.
afresh-done-note = جاهزة للتلميذ التالي.
set-hide-answers-button = احذف الحلول
set-show-answers-button = أضف الحلول في النهاية
set-print-no-code-note = هذه المجموعة أطول من أن يسعها رمز QR، فرمز كل ورقة يفتح لغزها وحده، خارج المجموعة.

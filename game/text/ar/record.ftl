ending-won = فوز
ending-helped = فوز بمساعدة
ending-stranded = ترك ثنائي معًا
ending-short = نفاد الرحلات
ending-stuck = لا مخرج
ending-gave-up = استسلام
ending-restarted = بدء من جديد
record-win =
    { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتان
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }، المحاولة { $attempt }
record-win-helped =
    { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتان
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    } بمساعدة، المحاولة { $attempt }
archive-title = الألغاز اليومية السابقة
record-title = سجلك
archive-lede-html = لغز كل يوم، واحد للجميع، يزداد صعوبة مع أيام الأسبوع. ولا تُضاف إلى <a href="{ $link }">سلسلتك</a> إلا جولة بدأت في اليوم نفسه.
erase-heading = أتريد محو سجلك؟
erase-lede = ستُحذف نتائجك وسلسلتك وجولاتك المحفوظة نهائيًا.
erase-shared-warning = هذا السجل مشترك مع جهاز آخر، وسيُمحى هناك أيضًا.
erase-maybe-shared-note = إن كنت ربطت جهازًا آخر بهذا السجل، فسيُمحى هناك أيضًا.
erase-unlink-offer-html = لإزالته من هذا الجهاز فقط، <a href="{ $link }">افصل هذا الجهاز</a>.
erase-cancel-button = أبقِه
erase-confirm-button = نعم، امحُه
erase-unconfirmed-error = لم يؤكد الخادم ذلك، فقد يكون سجلك باقيًا. لم يُحذف شيء من هذا الجهاز. حاول ثانية حين تتصل.
unlink-heading = أتريد فصل هذا الجهاز؟
unlink-lede = سينسى هذا الجهاز سجلك ويبدأ من جديد. وتحتفظ أجهزتك الأخرى به كاملًا، مع ما لعبته هنا.
unlink-caution = لا تتابع إلا إن كان السجل باقيًا على جهاز آخر، وإلا فلن تستطيع فتحه ثانية.
unlink-alone-warning = لا نعرف جهازًا آخر عليه هذا السجل. ومن دونه لن تستطيع فتحه ثانية.
unlink-cancel-button = أبقِه مرتبطًا
unlink-confirm-button = نعم، افصله
unlink-unconfirmed-error = لم يؤكد الخادم ذلك، فقد يكون هذا الجهاز ما زال مرتبطًا. لم يُحذف منه شيء. حاول ثانية حين تتصل.
record-unlinked-note = فُصل هذا الجهاز. وسجلك باقٍ على أجهزتك الأخرى.
record-erased-elsewhere-note = مُحي سجلك على جهاز آخر، فبدأ هذا الجهاز من جديد.
record-shared-note = هذا السجل مشترك مع جهاز آخر.
record-unlink-button = افصل هذا الجهاز
record-erased-note = مُحي سجلك وجولاتك المحفوظة.
record-upload-waiting-note = جولاتك على هذا الجهاز لم تصل إلى الخادم بعد، فلم تُحسب هنا. هي محفوظة، وستُرسل حين يقبلها.
record-played = لعبت
record-won = فزت
record-at-par = فوز أمثل
record-streak = السلسلة
record-best-streak = أطول سلسلة
record-counting-note = يُحسب كل لغز مرة واحدة، و«فوز أمثل» للجولات الأولى فقط. والسلسلة ألغاز يومية متتالية، فزت بكل منها في جولة بدأت في يومه.
record-latest-heading = آخر الألغاز
record-puzzle = اللغز
record-first-round = أول جولة
record-first-win = أول فوز
record-won-at-par = فوز أمثل
record-not-yet = ليس بعد
record-storage-heading = ما الذي يُحفظ
record-storage-note = في هذا المتصفح ملف تعريف ارتباط يحمل معرّفًا عشوائيًا، وتُخزَّن نتائجك تحته. ويبقى كلاهما سنة بعد آخر حركة لك.
record-erase-button = امحُ سجلي
move-own = هذا رمز هذا الجهاز نفسه. أدخله على الجهاز الآخر.
move-wrong = الرمز خاطئ أو مستعمل أو منتهي الصلاحية. راجعه، أو احصل على رمز جديد من الجهاز الآخر.
section-daily = الألغاز اليومية
section-classic = الألغاز الشهيرة
section-workshop = ألغاز الورشة
move-title = العب على جهاز آخر
move-yours = رمز هذا الجهاز
move-how =
    على الجهاز الآخر، امسح رمز QR، أو افتح هذه الصفحة وأدخل الرمز. يصلح مرة واحدة، خلال { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }. ومن يستعمله يشاركك سجلك.
move-nothing = ليس على هذا الجهاز سجل بعد. افتح هذه الصفحة على الجهاز الذي عليه سجل، لتحصل على رمزه.
move-enter = معك رمز من جهاز آخر؟
move-code = الرمز
move-go = تابِع
join-title = أتريد دمج السجلين؟
join-lede = سيلعب الجهازان باسم لاعب واحد، له كل ما فيهما من فوز وأيام سلسلة. يمكنك فصل جهاز لاحقًا، لكن السجلين لا ينفصلان بعد الدمج، فلا تتابع إلا إن كان الرمز رمزك.
join-ours = هذا الجهاز: لعبت { $played }، وفزت في { $won }.
join-theirs = الجهاز الآخر: لعبت { $played }، وفزت في { $won }.
join-yes = نعم، ادمجهما
join-no = لا، أبقِهما منفصلين
joined-heading = تم الدمج من قبل
joined-lede = أدّى هذا الرمز مهمته، والسجل على هذا الجهاز.
day-par = فوز أمثل في يومه
day-won = فوز في يومه
day-par-late = فوز أمثل في يوم آخر
day-won-late = فوز في يوم آخر
day-tried = محاولة
record-joined = صار السجلان سجلًا واحدًا على الجهازين.
calendar-key = ★ فوز أمثل، ✓ فوز، · محاولة. اليوم الأخضر يُحسب في سلسلتك.
record-by-game = حسب اللعبة
too-many-puzzles = بدأت ألغازًا جديدة كثيرة في وقت قصير. انتظر دقيقة قبل أن تبدأ هذا. جولاتك وسجلك في أمان.
upload-erased = مُحي هذا السجل على جهاز آخر. أرسل الجولات التي لُعبت بعد ذلك فقط.

chapter-shore = الانطلاق
chapter-shore-idea = لمحة من كل نوع من العبور. في ألغاز الصناديق تخسر إن تركت ثنائيًا معًا.
chapter-rowers = من يجدّف؟
chapter-rowers-idea = لا ملّاح هنا، فلا بد أن يعود أحد بالقارب.
chapter-back = العودة بحمولة
chapter-back-idea = أحيانًا يجب أن يعود المشاغب معك.
chapter-weight = الوزن
chapter-weight-idea = الأخفّ يذهب بالقارب ويعود به.
chapter-hidden = الثنائي الخفي
chapter-hidden-idea = ثنائي يبقى مخفيًا عنك حتى تصطدم به.
chapter-budget = المشاغبون
chapter-budget-idea = اعرف من وراء معظم المتاعب، وابنِ خطتك عليه. الصناديق لا تترك لك إلا أربع رحلات احتياطية.
chapter-time = الوقت
chapter-time-idea = احسب الدقائق، لا الرحلات.
chapter-keepers = الحُماة
chapter-keepers-idea = بعضهم لا يتأدب إلا تحت عين الحامي.
chapter-shores = ضفتان
chapter-shores-idea = على الضفتين مسافرون، فلطريق العودة ركابه أيضًا.
chapter-tide = المدّ
chapter-tide-idea = تتغير المقاعد من رحلة إلى أخرى. ادّخر الرحلات الواسعة.
chapter-numbers = الأعداد
chapter-numbers-idea = ليس المهم من اجتمع، بل كم عددهم.
chapter-island = الجزيرة
chapter-island-idea = إن لم تأمن الضفتين، فثمة مكان ثالث للانتظار.
chapter-sea = عُرض البحر
chapter-sea-idea = أصعب ما عندنا.
stage-won = فوز
stage-par = فوز أمثل
set-game = اللعبة
stages-onward = العب المرحلة التالية
stages-tally-html = فزت في <b id="stages-won">{ $won }</b> من { $count }
stages-key = ✓ فوز، ★ فوز أمثل
voyage-lede =
    { $count ->
        [zero] { $count } لغز
        [one] لغز واحد
        [two] لغزان
        [few] { $count } ألغاز
        [many] { $count } لغزًا
       *[other] { $count } لغز
    }، من الدرس الأول إلى أصعبها. في كل فصل فكرة واحدة. ولا شيء مقفل، فابدأ من حيث شئت.
stage-of-voyage = المغامرة: { $number } من { $count }

home-preview = انقل كل شيء عبر النهر دون أن تترك ثنائيًا ممنوعًا وحده.
home-title = حساب النهر: ألغاز عبور النهر
home-heading = اعبُر بالجميع.
home-lede = قارب صغير واحد، وركاب لا يجوز تركهم معًا.
home-family-with-ferryman = مع ملّاح
home-summary-with-ferryman = أنت تختار ما ينقله.
home-play-with-ferryman = العب مع ملّاح
home-family-without-ferryman = بلا ملّاح
home-summary-without-ferryman = المسافرون يجدّفون بأنفسهم.
home-play-without-ferryman = العب بلا ملّاح
home-play-button = العب
home-games-count =
    { $count ->
        [zero] { $count } لعبة
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $count } ألعاب
        [many] { $count } لعبة
       *[other] { $count } لعبة
    }، من السهل إلى الصعب
home-rules-label = قواعد «{ $game }»
home-summary-cross = ستة صناديق ومقعدان، وكل الثنائيات على اللافتة. رحلة طائشة واحدة تكفي للخسارة.
home-summary-reckoning = المدّ يغيّر عدد مقاعد القارب، وثمة ثنائي مخفي عنك.
home-summary-deep = حتى اثني عشر صندوقًا، ومدّ ورصيد محدود، لمن وجد البقية ضحلة.
home-summary-company = بعضهم فقط يجدّف، وبعضهم لا يطيق بعضًا.
home-summary-shores = مسافرون على الضفتين، أو جزيرة للانتظار.
home-voyage-summary = طريق متدرّج، فكرة بعد فكرة.
home-classics-summary = ستة عشر لغزًا ذائع الصيت.
home-seed-heading = معك بذرة؟
home-seed-hint = الكلمة نفسها تعطي الجميع اللغز نفسه.
home-workshop-link = اصنع لغزك
home-set-link = أنشئ مجموعة لصفّك

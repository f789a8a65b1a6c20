home-lesson-button = تعلّم في دقيقة
home-daily-button = لغز اليوم
home-voyage-resume-button = خُض المغامرة
home-next-stage = التالي: { $title }
home-daily-won = حللت لغز اليوم.
home-daily-keep =
    حُلّ لغز اليوم لتحافظ على سلسلتك، وطولها { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }.
home-daily-result-button = نتيجة اليوم
home-new-button = العب لغزًا جديدًا
home-carry-on = تابِع: { $title }

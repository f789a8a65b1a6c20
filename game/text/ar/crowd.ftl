crowd-heading = نتائج الجميع
crowd-summary =
    من بين { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }، فاز { $won }%، وحقق { $par }% الأمثل من أول محاولة.
crowd-summary-sampled =
    في عينة عشوائية من { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }، فاز { $won }%، وحقق { $par }% الأمثل من أول محاولة.
crowd-helped = فاز { $share }% من اللاعبين بمساعدة.
crowd-standing =
    عبرت في { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }، وعبَر { $share }% في أقل من ذلك.
crowd-standing-best =
    عبرت في { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }، ولم يعبر أحد في أقل من ذلك.
crowd-standing-unwon = لم تعبر في هذه الجولة.
crowd-caption = عدد الرحلات في أول فوز لكل لاعب
crowd-score = { $count }
crowd-score-or-more = { $count } أو أكثر
crowd-unwon = بلا فوز
crowd-share = { $share }%
crowd-you = أنت

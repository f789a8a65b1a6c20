### Modern Standard Arabic. A counted noun has all six plural forms, in the case that its sentence needs.
###
### Glossary:
###   crossing, trip: رحلة
###   par: الأمثل
###   bank: ضفة
###   landing: مرسى
###   ferry: قارب
###   ferryman: ملّاح
###   cast off: أبحِر
###   load: حمولة
###   tide: المدّ
###   seed: بذرة
###   round: جولة
###   attempt: محاولة
###   pair: ثنائي
###   notice: اللافتة
###   budget: رصيد
###   streak: سلسلة
###   record: سجل
###   route: مسار
###   position: وضع
###   guardian: وليّ
###   set: مجموعة
###   group: فئة
###   the Voyage: المغامرة
###   the classics: الألغاز الشهيرة

site-short = حساب النهر
site-purpose = ألغاز عبور النهر، باتصال أو من دونه.
page-title = { $page } · حساب النهر
nav-label = الموقع
preview-alt = ملّاح ينقل حمولة عبر نهر.
play-easy = { $game }: سهل
button-easy = سهل
play-medium = { $game }: متوسط
button-medium = متوسط
play-hard = { $game }: صعب
button-hard = صعب
heading-html = { $title }، <bdi>{ $subtitle }</bdi>
nav-skip-content = انتقل إلى المحتوى
nav-menu = القائمة
nav-daily = لغز اليوم
nav-workshop = الورشة
nav-record = السجل
nav-rules = القواعد
footer-promise = نثبت أن لكل لغز حلًا قبل عرضه. بلا تسجيل ولا إعلانات ولا تتبّع.
play-cross-button = العب «عبور النهر»
home-link = الرئيسية
nav-voyage = المغامرة
nav-classics = الشهيرة
nav-sets = المجموعات

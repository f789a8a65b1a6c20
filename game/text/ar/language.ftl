language-picker-label = اللغة
language-picker-button = غيّر
language-waits-note = يجب تنزيل هذه اللغة أولًا. ستُستخدم في أول صفحة تفتحها حين يعود الاتصال.
set-language-label = لغة التلاميذ
set-language-any = لكل تلميذ لغته
set-language-button = غيّر الرابط

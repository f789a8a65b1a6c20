challenge-preview =
    { $help ->
        [helped] عبَر صديقك بمساعدة، ونتيجته { $score }.
       *[unhelped] عبَر صديقك، ونتيجته { $score }.
    } هل تتفوق عليه؟
challenge-preview-at-par = عبَر صديقك، ونتيجته { $score }، وهي المثلى. هل تعادله؟
challenge-heading = أنت وصديقك
challenge-same-route = سلكتما المسار نفسه تمامًا.
challenge-parting = يفترق مساراكما عند الخطوة { $number }.
challenge-step = الخطوة
challenge-yours = أنت
challenge-theirs = صديقك

challenge-target =
    { $help ->
        [helped] للتفوق عليه: { $score }، بمساعدة
       *[unhelped] للتفوق عليه: { $score }
    }
challenge-target-at-par = لمعادلته: { $score }
challenge-score =
    { $unit ->
        [minutes]
            { $count ->
                [zero] { $count } دقيقة
                [one] دقيقة واحدة
                [two] دقيقتان
                [few] { $count } دقائق
                [many] { $count } دقيقة
               *[other] { $count } دقيقة
            }
       *[crossings]
            { $count ->
                [zero] { $count } رحلة
                [one] رحلة واحدة
                [two] رحلتان
                [few] { $count } رحلات
                [many] { $count } رحلة
               *[other] { $count } رحلة
            }
    }
challenge-beaten = تفوّقت على صديقك، ونتيجته { $score }.
challenge-matched = عادلت صديقك، فنتيجته أيضًا { $score }.
challenge-stands = ما زال صديقك متقدمًا، ونتيجته { $score }.
challenge-friend-helped = حصل صديقك على مساعدة.

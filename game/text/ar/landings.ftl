load-to-landing =
    { $items-definite } إلى { $landing ->
        [near] الضفة القريبة
        [island] الجزيرة
       *[far] الضفة البعيدة
    }
trip-to-landing =
    إلى { $landing ->
        [near] الضفة القريبة
        [island] الجزيرة
       *[far] الضفة البعيدة
    }: { $items-definite }
opening-landing-example = من البدايات الجيدة نقل { $trip }.
island-wait = في أحد المسارات المثلى، تترك الرحلة { $at } { $items-definite } في الانتظار على الجزيرة.
must-go-wrong-way = لا بد في لحظة ما من نقل { $items-definite } في الاتجاه المعاكس.
crux-landing =
    المفتاح هو الرحلة { $at }، التي تنقل { $trip }: خياراتها الآمنة { $safe }، { $count ->
        [1] ولا يحقق الأمثل منها غير هذا.
       *[other] ولا يحقق الأمثل منها إلا { $count }.
    }

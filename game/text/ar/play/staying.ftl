stay-aboard-button = البقاء في القارب بعد الرسو
stay-aboard = سيبقى الركاب في القارب بعد الرسو.
step-ashore = سينزل الركاب عند الرسو.
crossed-staying =
    عبرت إلى { $side ->
        [near] الضفة القريبة
        [island] الجزيرة
       *[far] الضفة البعيدة
    }. بقي في القارب: { $items-definite }.
crossed-too-many = { crossed } لا يترك المدّ مكانًا في القارب إلا لبقاء { $aboard }.

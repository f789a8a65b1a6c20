stay-aboard-button =
    { $craft ->
        [bridge] البقاء على الجسر بعد العبور
       *[ferry] البقاء في القارب بعد الرسو
    }
stay-aboard =
    { $craft ->
        [bridge] سيبقى العابرون على الجسر.
       *[ferry] سيبقى الركاب في القارب بعد الرسو.
    }
step-ashore =
    { $craft ->
        [bridge] سيغادر العابرون الجسر.
       *[ferry] سينزل الركاب عند الرسو.
    }
crossed-staying =
    { $craft ->
        [bridge]
            { $side ->
                [near] عبرت إلى الضفة القريبة. بقي على الجسر: { $items-definite }.
               *[far] عبرت إلى الضفة البعيدة. بقي على الجسر: { $items-definite }.
            }
       *[ferry]
            عبرت إلى { $side ->
                [near] الضفة القريبة
                [island] الجزيرة
               *[far] الضفة البعيدة
            }. بقي في القارب: { $items-definite }.
    }
crossed-too-many = { crossed } لا يترك المدّ مكانًا في القارب إلا لبقاء { $aboard }.

### Each rule must be true when read literally. The English file's comments give its exact meaning.
### No verb here agrees with a name, so that typed names and mixed lists read well.

rule-apart =
    { $unless_count ->
        [0] أبعِد { $who-definite } عن { $from-definite }.
       *[other] أبعِد { $who-definite } عن { $from-definite }، إلا بحضور { $any_unless-definite }.
    }
rule-outnumbered =
    { $who_count ->
        [1]
            { $by_count ->
                [1] بحضور { $who-definite }، لا تجعل عدد { $by-definite } أكثر من واحد.
               *[other] لا تجمع { $who-definite } بأكثر من واحد من { $by-definite }.
            }
        [2] بحضور { $any_who-definite }، لا تدع من حضر منهما أقل عددًا من { $by-definite }.
       *[other] بحضور { $any_who-definite }، لا تدع من حضر منهم أقل عددًا من { $by-definite }.
    }
rule-matched =
    { $who_count ->
        [1] أبعِد { $who-definite } عن { $by-definite }.
       *[other]
            { $by_count ->
                [1]
                    { $who_count ->
                        [2]
                            أبعِد { $by-definite } عن { $who-definite }، { $who-gender ->
                                [feminine] إلا بحضور الاثنتين معًا.
                               *[other] إلا بحضور الاثنين معًا.
                            }
                       *[other] لا تجمع { $by-definite } بواحد فقط من { $who-definite }.
                    }
               *[other]
                    { $who_count ->
                        [2] بحضور { $any_who-definite }، اجعل من حضر منهما أكثر من { $by-definite }.
                       *[other] بحضور { $any_who-definite }، اجعل من حضر منهم أكثر من { $by-definite }.
                    }
            }
    }
rule-lonely =
    { $who_count ->
        [1] لا تدع { $who-definite } بلا رفيق.
       *[other] لا تدع أيًّا من { $who-definite } بمفرده.
    }
rule-unwatched =
    { $who_count ->
        [1] لا تدع { $who-definite } بلا رفيق.
        [2] لا تدع { $who-definite } بلا رفيق غيرهما، منفردَين أو معًا.
       *[other] لا تدع أيًّا من { $who-definite } بلا رفيق من غيرهم، فرادى أو معًا.
    }
rule-quarrel = لا تجمع { $who-definite } وحدهما بلا ثالث.
rule-feud = لا تجمع { $who-definite } في القارب.
rule-tempted =
    { $shares_count ->
        [1] لا تجمع { $shares-definite } ببضائع يزيد مجموع قيمتها على الحصة. الحصة: { $shares_figures-definite }. البضائع: { $worth_figures-definite }.
       *[other] حيثما وُجد واحد فقط من { $shares-definite }، يجب ألا يزيد مجموع قيمة البضائع هناك على حصته. الحصص: { $shares_figures-definite }. البضائع: { $worth_figures-definite }.
    }

classic-three-couples-rule = أبعِد { $from-definite } عن سائر الأولياء، إلا بحضور { $unless-definite }.
classic-five-couples-rule = { classic-three-couples-rule }
classic-missionaries-and-cannibals-rule = حيثما وُجد أي خروف، يجب ألا يزيد عدد الذئاب على عدد الخراف.
classic-five-and-five-rule = { classic-missionaries-and-cannibals-rule }
classic-one-strong-monkey-rule = حيثما وُجد إنسان، يجب ألا يزيد عدد الحيوانات على عدد البشر.
classic-family-raft-rule-1 = أبعِد الأب عن البنتين، إلا بحضور الأم.
classic-family-raft-rule-2 = أبعِد الأم عن الولدين، إلا بحضور الأب.
classic-family-raft-rule-3 = أبعِد السارق عن أفراد العائلة، إلا بحضور الشرطي.
classic-four-couples-and-an-island-rule = { classic-three-couples-rule }
classic-merchants-and-robbers-rule = حيثما وُجد أي تاجر، يجب ألا يزيد عدد اللصوص على عدد التجار.
classic-the-stranger-rule = لا تجمع المستذئب بقروي واحد فقط.
classic-three-smugglers-rule = حيثما وُجد مهرّب واحد فقط، يجب ألا تزيد قيمة الأكياس هناك على حصته. الحصص: { $shares_figures-definite }. الأكياس: { $worth_figures-definite }.

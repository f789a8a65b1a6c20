## A classic may word its rules itself: all of them, or one by its number.

classic-three-couples-rule = Keep { $from } from other guardians, unless with { $unless }.
classic-five-couples-rule = Keep { $from } from other guardians, unless with { $unless }.
classic-missionaries-and-cannibals-rule = Never more wolves than sheep, where there are sheep.
classic-five-and-five-rule = Never more wolves than sheep, where there are sheep.
classic-one-strong-monkey-rule = Never more animals than people, where there are people.
classic-family-raft-rule-1 = Keep father away from the girls, unless mother is there.
classic-family-raft-rule-2 = Keep mother away from the boys, unless father is there.
classic-family-raft-rule-3 = Keep thief away from the family, unless officer is there.
notice-pairs = Never leave together
notice-rules = On either bank, and aboard
notice-ferry = No ferryman
rule-apart = Keep { $who } away from { $from }.
rule-apart-unless = Keep { $who } away from { $from }, unless { $any_unless } is there.
rule-outnumbered = Never let { $by } outnumber { $who }.
rule-lonely = Never leave { $any_who } alone.
rule-quarrel = Never leave { $who } alone together.
rule-feud = Never put { $who } in the ferry together.
ferry-seats =
    { $count ->
        [one] The ferry has { $count } seat, and needs someone with an oar.
       *[other] The ferry has { $count } seats, and needs someone with an oar.
    }
ferry-tidal = The ferry needs someone with an oar.
ferry-limit = It bears a weight of { $limit } at most.
ferry-pace = It goes as fast as the slowest aboard.
breach-warning = Warning: { $why }
breach-refusal = The ferry stays: { $why }
breach-no-rower = nobody aboard can row.
breach-too-heavy = the load weighs { $weight }, and the ferry bears { $limit }.
breach-aboard = with { $who } aboard, rule { $number } would be broken. { $rule }
breach-near = with { $who } on the near bank, rule { $number } would be broken. { $rule }
breach-far = with { $who } on the far bank, rule { $number } would be broken. { $rule }
breach-more =
    { $count ->
        [one] Rule { $numbers } would be broken too.
       *[other] Rules { $numbers } would be broken too.
    }

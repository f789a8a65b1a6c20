## The notice's headings, and what it says of the ferry.

notice-pairs = Never leave together
notice-rules = On either bank, and aboard
notice-ferry = No ferryman
rules-hold-everywhere = Each rule holds on both banks and aboard. Those who land count at once.
ferry-seats =
    { $count ->
        [one] The ferry has { $count } seat, and needs someone with an oar.
       *[other] The ferry has { $count } seats, and needs someone with an oar.
    }
ferry-tidal = The ferry needs someone with an oar.
ferry-limit = It bears a weight of { $limit } at most.
ferry-pace = It goes as fast as the slowest aboard.

## Why a load may not cross. $when is "warning" before casting off, and "refusal" after.

breach-no-rower =
    { $when ->
        [refusal] The ferry stays: nobody aboard can row.
       *[warning] Warning: nobody aboard can row.
    }
breach-too-heavy =
    { $when ->
        [refusal] The ferry stays: the load weighs { $weight }, and the ferry bears { $limit }.
       *[warning] Warning: the load weighs { $weight }, and the ferry bears { $limit }.
    }
breach-rule =
    { $when ->
        [refusal]
            { $place ->
                [near] The ferry stays: with { $who } on the near bank, rule { $number } would be broken. { $rule }
                [far] The ferry stays: with { $who } on the far bank, rule { $number } would be broken. { $rule }
               *[aboard] The ferry stays: with { $who } aboard, rule { $number } would be broken. { $rule }
            }
       *[warning]
            { $place ->
                [near] Warning: with { $who } on the near bank, rule { $number } would be broken. { $rule }
                [far] Warning: with { $who } on the far bank, rule { $number } would be broken. { $rule }
               *[aboard] Warning: with { $who } aboard, rule { $number } would be broken. { $rule }
            }
    }
breach-more =
    { $count ->
        [one] Rule { $numbers } would be broken too.
       *[other] Rules { $numbers } would be broken too.
    }

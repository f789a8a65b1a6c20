## The notice's headings, and what it says of the ferry.

# A pair may not be on a bank that the ferryman is away from, whoever else is there.
notice-pairs = Never leave together
notice-rules = On either bank, and aboard
notice-rules-island = At every landing, and aboard
notice-ferry =
    { $craft ->
        [bridge] One torch
       *[ferry] No ferryman
    }
# "Count at once": those who arrive are with those on the bank, even if they stay in the ferry.
rules-hold-everywhere = Each rule holds on both banks and aboard. Those who land count at once.
rules-hold-on-island = Each rule holds on both banks, on the island and aboard. Those who land count at once.
# $count includes whoever rows. At least one aboard must be able to row.
ferry-seats =
    { $craft ->
        [bridge] The bridge bears { $count } at a time, and they need the torch.
       *[ferry]
            { $count ->
                [one] The ferry has { $count } seat, and needs someone with an oar.
               *[other] The ferry has { $count } seats, and needs someone with an oar.
            }
    }
ferry-tidal = The ferry needs someone with an oar.
# The total of all aboard. Exactly $limit is allowed. Weights have no unit.
ferry-limit = The ferry bears a weight of { $limit } at most.
ferry-pace = The ferry goes as fast as the slowest aboard.
bridge-pace = They walk at the pace of the slower.
# Some start on the far bank. Each must end on the bank opposite their own.
ferry-two-shores = Everyone must change banks.
# The ferry may call at the island, or go straight from bank to bank.
ferry-island-beside = Anyone may wait on the island.
# The ferry may never go straight from bank to bank.
ferry-island-between = Every crossing begins or ends at the island.
starts-far =
    { $count ->
        [one] On the far bank at the start is { $items }.
       *[other] On the far bank at the start are { $items }.
    }

## Why a load may not cross. $when is "refusal" after casting off. The broken rule may follow.

breach-no-rower =
    { $craft ->
        [bridge] Somebody must carry the torch.
       *[ferry]
            { $when ->
                [refusal] The ferry stays: nobody aboard can row.
               *[warning] Warning: nobody aboard can row.
            }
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
                [near] The ferry stays: with { $who } on the near bank, rule { $number } would be broken.
                [island] The ferry stays: with { $who } on the island, rule { $number } would be broken.
                [far] The ferry stays: with { $who } on the far bank, rule { $number } would be broken.
               *[aboard] The ferry stays: with { $who } aboard, rule { $number } would be broken.
            }
       *[warning]
            { $place ->
                [near] Warning: with { $who } on the near bank, rule { $number } would be broken.
                [island] Warning: with { $who } on the island, rule { $number } would be broken.
                [far] Warning: with { $who } on the far bank, rule { $number } would be broken.
               *[aboard] Warning: with { $who } aboard, rule { $number } would be broken.
            }
    }
# $count is how many rules, and $numbers lists them: "2 and 3".
breach-more =
    { $count ->
        [one] Rule { $numbers } would be broken too.
       *[other] Rules { $numbers } would be broken too.
    }

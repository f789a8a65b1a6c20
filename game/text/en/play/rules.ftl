### The rules of travellers who row themselves. Each must be true when read literally, for groups of
### any size: tests/literal.py solves puzzles from these words alone.
###
### Each field of a rule, such as `who`, fills these slots:
###   $who           its names, joined by "and"
###   $any_who       its names, joined by "or"
###   $who_count     how many they are
###   $who_but_last  all but the last name, with commas between
###   $who_last      the last name
###
### Rules are about who is in one place at one time: on a bank, on the island or aboard. So say
### "be with", never "be left with". Keep every numbered variant, since each is exact.

# None of $who may be with any of $from. It is allowed if at least one of $unless is there too.
# Those within $who may be together, and so may those within $from.
rule-apart =
    { $unless_count ->
        [0] Keep { $who } away from { $from }.
       *[other] Keep { $who } away from { $from }, unless { $any_unless } is there.
    }
# Where at least one of $who is, there may not be more of $by than of $who. A tie is allowed.
# Without any of $who, $by may be together in any number.
rule-outnumbered =
    { $who_count ->
        [1]
            { $by_count ->
                [1] Wherever { $who } is, { $by } must not outnumber them.
               *[other] Never let { $who } be with more than one of { $by }.
            }
       *[other] Wherever { $any_who } is, { $by } must not outnumber them.
    }
# The same, but a tie breaks it too.
rule-matched =
    { $who_count ->
        [1] Keep { $who } away from { $by }.
       *[other]
            { $by_count ->
                [1]
                    { $who_count ->
                        [2] Keep { $by } away from { $who }, unless both of them are there.
                       *[other] Keep { $by } away from { $who }, unless two or more of them are there.
                    }
               *[other] Wherever { $any_who } is, { $by } must not equal or outnumber them.
            }
    }
# None of $who may be the only one in a place. Two of $who are company for each other.
rule-lonely =
    { $who_count ->
        [1] Never let { $who } be alone.
       *[other] Neither { $who_but_last } nor { $who_last } may ever be alone.
    }
# Here they are not: somebody else must be there.
rule-unwatched =
    { $who_count ->
        [1] Never let { $who } be alone.
        [2] Never let { $who } be on their own, singly or together.
       *[other] Never let any of { $who } be on their own, singly or together.
    }
# The two may not be in a place with nobody else. Any third makes it safe, and each may be alone.
rule-quarrel = Never let { $who } be alone together.
# The two may not be aboard at once, whoever else is. On land they may be together.
rule-feud = Never put { $who } in the ferry together.
# Where exactly one of $shares is, the goods there may add up to that one's share, but no more.
# With two of $shares there, or none, anything goes.
# $shares_figures and $worth_figures list each name with its number, as in "cook (8) and sailor (5)".
rule-tempted =
    { $shares_count ->
        [1] Never let { $shares } be with goods worth more in all than their share. Share: { $shares_figures }. Goods: { $worth_figures }.
       *[other] Wherever just one of { $shares } is, the goods there must not be worth more than that one’s share. Shares: { $shares_figures }. Goods: { $worth_figures }.
    }

## A classic may word its rules itself: all of them, or one by its number.

# $from is one ward, and $unless is that ward's own guardian.
classic-three-couples-rule = Keep { $from } from other guardians unless { $unless } is there.
classic-five-couples-rule = { classic-three-couples-rule }
classic-missionaries-and-cannibals-rule = Wherever there is a sheep, wolves must not outnumber sheep.
classic-five-and-five-rule = { classic-missionaries-and-cannibals-rule }
classic-one-strong-monkey-rule = Wherever there is a person, animals must not outnumber people.
classic-family-raft-rule-1 = Keep father away from the girls, unless mother is there.
classic-family-raft-rule-2 = Keep mother away from the boys, unless father is there.
# "The family" is everyone but the officer and the thief.
classic-family-raft-rule-3 = Keep thief away from the family, unless officer is there.
classic-four-couples-and-an-island-rule = { classic-three-couples-rule }
classic-merchants-and-robbers-rule = Wherever there is a merchant, robbers must not outnumber merchants.
# Exactly one villager. None, or two or more, is safe.
classic-the-stranger-rule = Never let werewolf be with just one villager.
classic-three-smugglers-rule = Wherever there is just one smuggler, the sacks there must not be worth more than his share. Shares: { $shares_figures }. Sacks: { $worth_figures }.

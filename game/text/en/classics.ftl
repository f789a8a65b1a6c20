## Wolf, goat and cabbage.

story-wolf-goat-cabbage = A ferryman has room for one passenger, and three to carry. Left alone, the wolf would eat the goat, and the goat the cabbage.
source-wolf-goat-cabbage = Problem 18 in Alcuin of York’s Problems to Sharpen the Young, from about the year 800.
idea-wolf-goat-cabbage = The goat is in both pairs, so it crosses first. The trick is that it comes back: once a second item is over, carrying the goat back lets the third cross without the goat ever being left with either.

## The heavy family.

story-heavy-family = Two parents and their two children find a small boat. It bears one parent or both children, and any of them can row.
source-heavy-family = Problem 19 in Alcuin of York’s Problems to Sharpen the Young, from about the year 800.
idea-heavy-family = A parent can only cross alone, so a child must be waiting over there to bring the boat back. Both children cross, one returns, a parent crosses, and the other child returns. Those four crossings move one parent. Do that twice, and the children cross last.

## Three couples.

story-three-couples = A hen, a frog and a butterfly each travel with a ward. No ward may be near another’s guardian unless its own is there too. The boat has two seats.
source-three-couples = Problem 17 in Alcuin of York’s Problems to Sharpen the Young, from about the year 800, where they are brothers and sisters. Later books made them jealous husbands and their wives.
idea-three-couples = Send the wards first, since wards are safe among themselves. Two guardians can then join their own. The turning point is the sixth crossing: a guardian and its ward come back together. Then the last two guardians cross, and all that is left is to fetch the other wards.

## Soldiers and boys.

story-soldiers-and-boys = Three soldiers reach a river where two boys have a boat. It bears one soldier or both boys. Everyone must end on the far bank.
source-soldiers-and-boys = One of Henry Dudeney’s puzzles, there with a whole column of soldiers.
idea-soldiers-and-boys = The boys are a shuttle. Both cross, one rows back, a soldier crosses, and the other boy rows back. Each soldier costs those four crossings, and the boys need one more at the end: 3 × 4 + 1 = 13.

## The family and the dog.

story-family-and-dog = The parents weigh 150 each, and the boat bears no more. The boys weigh 75 each. The dog weighs only 30, but cannot row.
source-family-and-dog = Number 373 in Henry Dudeney’s Amusements in Mathematics, 1917.
idea-family-and-dog = Each parent takes four crossings, with the boys as a shuttle, and the boys need one more. The dog is too heavy to go with a parent or with both boys, so one boy takes it over and comes back: 4 + 4 + 2 + 1 = 11.

## Sheep and wolves.

story-missionaries-and-cannibals = Three sheep and three wolves share a boat with two seats. Wherever there is a sheep, wolves must not outnumber sheep.
source-missionaries-and-cannibals = Known since the late 1800s as missionaries and cannibals, and a textbook example of search. The OEIS has it as A356480.
idea-missionaries-and-cannibals = The sheep are safe when they are all on one bank, or when the sides are equal. So move wolves first, then two sheep at once. The step that most people miss is the sixth: a sheep and a wolf both row back. Then the last two sheep cross, and all that is left is to fetch the other wolves.

## One strong monkey.

story-one-strong-monkey = Three people, a gorilla and two monkeys have a boat with two seats. Wherever there is a person, animals must not outnumber people. The people can all row, but of the animals only the gorilla can.
source-one-strong-monkey = A harder missionaries and cannibals, from the rec.puzzles archive.
idea-one-strong-monkey = It runs like sheep and wolves, but the gorilla must be on the far bank when the last people land, to go back for a monkey. That takes two extra crossings in the middle, in which a person takes the gorilla over and brings a monkey back.

## Five sheep and five wolves.

story-five-and-five = Five sheep and five wolves have a boat with three seats. Wherever there is a sheep, wolves must not outnumber sheep.
source-five-and-five = The largest missionaries and cannibals that three seats can solve. The OEIS has it as A356480.
idea-five-and-five = Get three wolves across with the boat back at the near bank, so that three sheep can cross and match them. A sheep and a wolf row back, and the last three sheep cross. All that is left is to fetch the other wolves.

## Five couples.

story-five-couples = Five guardians each travel with a ward. No ward may be near another’s guardian unless its own is there too. The boat has three seats.
source-five-couples = Number 375 in Henry Dudeney’s Amusements in Mathematics, 1917.
idea-five-couples = Leave three wards on the far bank, so that their three guardians can cross together. One guardian and its ward row back, and the three guardians then on the near bank cross. All that is left is to fetch the other wards.

## Bridge and torch.

story-bridge-and-torch = Four friends must cross by night, with one torch. Two can go at a time, at the pace of the slower. They take 1, 2, 5 and 10 minutes.
source-bridge-and-torch = Published by Saul Levmore and Elizabeth Cook in 1981, with other times.
idea-bridge-and-torch = Having the runner escort everybody takes 19 minutes. It is better to send the two slowest together, so that the 5 hides inside the 10. For that, a quick friend must already be over there to bring the torch back: 2 + 1 + 10 + 2 + 2 = 17.

## The lantern family.

story-lantern-family = A family of five must cross by night, with one lantern. Two can go at a time, at the pace of the slower. They take 1, 3, 6, 8 and 12 minutes.
source-lantern-family = A web game of unknown author, in which the lantern burns out at 30.
idea-lantern-family = Send the two slowest together, with one of the children waiting over there to bring the lantern back, so that the 8 hides inside the 12. The father has no slow partner, so the quick boy escorts him.

## The family raft.

story-family-raft = A family of six, a police officer and a thief share a raft with two seats. Each parent is too strict with two of the children unless the other is there, and only the officer can keep the thief in check.
source-family-raft = A Flash game of unknown author, online by 2005.
idea-family-raft = The thief may be left alone, which frees the officer to take a child over and bring the thief back. That child’s parent then fetches the other. In the middle the parents cross together, and the officer and the thief follow. The second half mirrors the first.

## Merchants and robbers.

story-merchants-and-robbers = Three robbers on this bank and three merchants on the other must change places. One of each can row, and the boat has two seats. Wherever there is a merchant, robbers must not outnumber merchants.
source-merchants-and-robbers = A traditional puzzle, of unknown author.
idea-merchants-and-robbers = The robber who rows goes over alone. The merchant who rows then makes five crossings, each with a passenger. The step that most people miss is the fourth: he brings the rowing robber back. That keeps the sides level on both banks, and leaves that robber to row himself over last.

## The stranger.

story-the-stranger = Six villagers share a boat with a stranger, who is a werewolf. It dares nothing against two, but no villager may be alone with it. Everyone can row, and the boat has two seats.
source-the-stranger = After a puzzle in River Crossing Fantasy, by junichimorii.
idea-the-stranger = The werewolf can share the boat with nobody, so it must row over alone. It needs three villagers waiting there, so that two stay when one rows back. So it crosses in the very middle, seventh of thirteen, with three villagers on each bank.

## Three smugglers.

story-three-smugglers = Giles, Jasper and Timothy have shares of 800, 500 and 300, in three sacks. No smuggler may be left with more than his share, unless another is there to watch him. The boat has two seats, and a sack takes one.
source-three-smugglers = Number 374 in Henry Dudeney’s Amusements in Mathematics, 1917.
idea-three-smugglers = Two smugglers watch each other. Take the two smaller sacks over first, so that Jasper and Timothy can cross together. Then both of those sacks come back, on crossings 6 and 8, and between them Giles takes the big one over. With Jasper and Timothy beside it, he can fetch the other two.

## Four couples and an island.

story-four-couples-and-an-island = Four guardians each travel with a ward. No ward may be near another’s guardian unless its own is there too. With two seats that cannot be done, but this river has an island, where anyone may wait.
source-four-couples-and-an-island = Number 376 in Henry Dudeney’s Amusements in Mathematics, 1917. His rule is stricter, and takes 17 crossings.
idea-four-couples-and-an-island = A ward is safe on the island, and that frees its guardian to row another guardian over. The ferry need not go back the way it came: on crossings 7 to 9 it goes round all three landings, and one ward takes another’s place on the island. Then the last two guardians cross, and all that is left is to fetch the other wards.

## The classics’ pages.

classic-story = The story
guide-off = Play without the guide
guide-on = Play with the guide
classic-solution = See the solution
classics-all = All the classics
classics-title = The classic river-crossing puzzles
classics-lede = Sixteen famous crossings, from the wolf, goat and cabbage to Dudeney’s island. Play each one, or read its solution.
classics = The classics
classic-par-minutes = Par { $count } minutes.
classic-par = Par { $count }.
classic-at-par =
    { $unit ->
        [minutes]
            { $count ->
                [one] ★ Your best: { $count } minute, at par.
               *[other] ★ Your best: { $count } minutes, at par.
            }
       *[crossings]
            { $count ->
                [one] ★ Your best: { $count } crossing, at par.
               *[other] ★ Your best: { $count } crossings, at par.
            }
    }
classic-best =
    { $unit ->
        [minutes]
            { $count ->
                [one] Your best: { $count } minute.
               *[other] Your best: { $count } minutes.
            }
       *[crossings]
            { $count ->
                [one] Your best: { $count } crossing.
               *[other] Your best: { $count } crossings.
            }
    }
solution-of = Solution: { $title }
solution = Solution
solution-preview = The idea behind the puzzle, and its shortest answer drawn step by step.
solution-try = Try it first
solution-steps = Step by step
solution-least-minutes = A search of every position shows that it cannot be done in under { $count } minutes.
solution-least = A search of every position shows that it cannot be done in under { $count } crossings.
solution-source = Where it comes from
solution-play = Play it

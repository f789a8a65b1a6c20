## The Voyage's stages. A classic keeps its own title.
## A story gives the rules a reason in twelve words at most, and never hints at a hidden pair.
## A board of crates has more words of its own, so its story has eight at most, besides letters.

tale-classic-wolf-goat-cabbage = The goat would eat the cabbage. The wolf would eat the goat.
title-company-easy-voyage-5 = The lonely lamb
tale-company-easy-voyage-5 = The lamb cries when alone, and eats apples behind the shepherd’s back.
title-reckoning-easy-voyage-8 = The beachcomber
tale-reckoning-easy-voyage-8 = The anchor squashes crabs and snags whales. One more quarrel is secret.
title-company-easy-voyage-90 = Race day
tale-company-easy-voyage-90 = The wolf chases the runner, who pinches cheese. Hens peck officers.
title-cross-voyage-180 = First cargo
tale-cross-voyage-180 = Crate C leaks on B, D and E. A rusts F.

title-company-easy-voyage-77 = Lamb for supper
tale-company-easy-voyage-77 = Thief and bear squabble over the lamb. The cook won’t ferry bears.
title-company-easy-voyage-183 = The ranger’s round
tale-company-easy-voyage-183 = Only the ranger can calm the gorilla, or call off the wolf.
title-company-easy-voyage-117 = The vain drummer
tale-company-easy-voyage-117 = The drummer needs an audience. Sailor and cook both want to steer.
title-company-easy-voyage-150 = Grandma’s pace
tale-company-easy-voyage-150 = The wolf eyes lamb and runner. Grandma won’t row with hasty people.

title-cross-voyage-32 = The fish crate
tale-cross-voyage-32 = B is full of herring, and taints C, E and F.
title-company-medium-voyage-6 = Sitting duck
tale-company-medium-voyage-6 = Wolf and bear want the duck. The duck wants the apple.
title-cross-voyage-10 = Sparks
tale-cross-voyage-10 = F holds hot coals. A, B, C and E hold straw.
title-cross-voyage-19 = The thaw
tale-cross-voyage-19 = D holds ice, and drips on all but F.
title-company-medium-voyage-108 = The mascot
tale-company-medium-voyage-108 = Fox and cat want the sergeant’s chick, and pick fights in private.

tale-classic-heavy-family = The boat was built for one parent, or for two children.
tale-classic-family-and-dog = The boat bears one parent or both boys. The dog can’t row.
tale-classic-soldiers-and-boys = Three soldiers borrow a boat that was built for two boys.

title-reckoning-hard-voyage-1 = The picnic
tale-reckoning-hard-voyage-1 = Honey, cheese and carrot spoil each other. The packing list forgot something.
title-reckoning-medium-voyage-7 = Market day
tale-reckoning-medium-voyage-7 = The apple bruises in the bucket. What did nobody mention?
title-reckoning-hard-voyage-20 = Rock pools
tale-reckoning-hard-voyage-20 = The puffin pecks the starfish. Crab and umbrella both upset the compass.
title-reckoning-medium-voyage-1 = The haunted tower
tale-reckoning-medium-voyage-1 = The owl steals keys and fears ghosts. The tower keeps one secret.
title-reckoning-easy-voyage-2 = A quiet morning
tale-reckoning-easy-voyage-2 = The apple wilts the cabbage. Surely that can’t be all?
title-reckoning-medium-voyage-2 = Moving house
tale-reckoning-medium-voyage-2 = The owl would eat the frog, and the wizard would enchant it.

title-cross-voyage-15 = The spice trade
tale-cross-voyage-15 = A, C and D are spices that ruin each other.
title-cross-voyage-50 = Salt and tar
tale-cross-voyage-50 = A is salt and C is tar. Both seep.
title-company-medium-voyage-130 = The hungry wolf
tale-company-medium-voyage-130 = The wolf fancies parrot, cub and chick. The dog guards only chicks.
title-cross-voyage-17 = Oil and vinegar
tale-cross-voyage-17 = A leaks oil and C vinegar, even on each other.
title-cross-voyage-13 = Fire and water
tale-cross-voyage-13 = A scorches B, C and F. C soaks D, E and F.
title-company-medium-voyage-50 = Fox in the yard
tale-company-medium-voyage-50 = Two frightened youngsters, one fox, and a goose that bites grandpa.
title-cross-voyage-2 = Fireworks night
tale-cross-voyage-2 = A and F are fireworks, and easily set off.

tale-classic-bridge-and-torch = One torch lights two across the bridge, at the slower one’s pace.
tale-classic-lantern-family = One lantern, a narrow bridge, and nobody can hurry grandpa.

tale-classic-three-couples = No guardian trusts another with their little one.
title-company-medium-voyage-188 = The cross cook
tale-company-medium-voyage-188 = The wolf needs minding, and the cook quarrels with both its minders.
title-company-medium-voyage-107 = Grandpa’s terms
tale-company-medium-voyage-107 = Grandpa won’t row bear or goose. Only the farmer tames the bear.
tale-classic-five-couples = Five jealous guardians now, but a third seat to help.
tale-classic-three-smugglers = Leave a smuggler unwatched with more than his share, and he bolts.
tale-classic-family-raft = Each parent scolds the other’s favourites, and the thief robs them all.

title-shores-easy-voyage-10 = Two-way traffic
tale-shores-easy-voyage-10 = The fox hunts runner and goose, and the goose bites boating farmers.
title-shores-easy-voyage-19 = Changing pastures
tale-shores-easy-voyage-19 = The dog worries lambs and rocks the shepherd’s boat. Geese bite sailors.
title-shores-easy-voyage-6 = Prisoner exchange
tale-shores-easy-voyage-6 = Officer and dog arrest any rogue they outnumber. The cat hates thieves.
title-shores-easy-voyage-12 = A mouse aboard
tale-shores-easy-voyage-12 = Grandma won’t sail with a mouse. Piper and mouse both need chaperones.
tale-classic-merchants-and-robbers = Two bands must change banks, and robbers rob whomever they outnumber.
title-shores-easy-voyage-13 = The unruly flock
tale-shores-easy-voyage-13 = Lamb and goat stampede a lone minder. The bear fears only dogs.

title-deep-easy-voyage-121 = The sandbar
tale-deep-easy-voyage-121 = Damp crates spoil others. Sandbanks cost a seat.
title-deep-easy-voyage-49 = The coal barge
tale-deep-easy-voyage-49 = C and D shed coal dust. High water is rare.
title-deep-easy-voyage-1 = Pepper and soap
tale-deep-easy-voyage-1 = B is pepper, G is soap. Catch high water.
title-reckoning-hard-voyage-75 = The royal progress
tale-reckoning-hard-voyage-75 = The shield scratches the crown, and the tide favours the way back.
title-deep-easy-voyage-58 = Two beehives
tale-deep-easy-voyage-58 = C and F are beehives, and raid sweet cargo.
title-deep-easy-voyage-191 = The perfumer
tale-deep-easy-voyage-191 = B, E and G are perfumes, whose scent gets everywhere.
title-deep-easy-voyage-195 = Lodestones
tale-deep-easy-voyage-195 = B and E are magnets, and pull out nails.

title-company-medium-voyage-19 = The piper’s escort
tale-company-medium-voyage-19 = Wolf and gorilla hate piping, and turn on guards whom they outnumber.
tale-classic-missionaries-and-cannibals = Wolves are polite, until there are more of them than sheep.
title-company-medium-voyage-39 = The piper’s wolf
tale-company-medium-voyage-39 = Piper and wolf gang up on a lone runner or ranger.
title-company-medium-voyage-34 = Two against one
tale-company-medium-voyage-34 = Bear and fox grow bold whenever they have the numbers.
title-company-medium-voyage-132 = Partners in crime
tale-company-medium-voyage-132 = Thief and wolf hunt together. Drummer and lamb dread being alone.
title-company-medium-voyage-22 = Mutiny
tale-company-medium-voyage-22 = The piper plots with the wolf, but is its supper if unguarded.
tale-classic-the-stranger = The stranger is a werewolf, and dares bite only a lone villager.
tale-classic-one-strong-monkey = The animals take charge wherever they outnumber people. The gorilla can row.
tale-classic-five-and-five = A bigger flock, a bigger pack, and one more seat.

title-shores-medium-voyage-1 = Marooned
tale-shores-medium-voyage-1 = The wolf pounces on ranger or dog, unless they stand together.
title-shores-medium-voyage-14 = The trappers
tale-shores-medium-voyage-14 = Shepherd and grandpa would trap a lone beast. The beasts would fight.
title-shores-hard-voyage-7 = The prize pig
tale-shores-hard-voyage-7 = Cook and thief both covet the pig, so each watches the other.
title-shores-hard-voyage-1 = Even odds
tale-shores-hard-voyage-1 = Gorilla and wolf start a fight as soon as sides are equal.
tale-classic-four-couples-and-an-island = Two seats can’t ferry four jealous guardians, without somewhere to wait.

title-deep-medium-voyage-135 = The powder run
tale-deep-medium-voyage-135 = B and E are gunpowder, and A is matches.
title-company-hard-voyage-3 = On parole
tale-company-hard-voyage-3 = The thief may row, but can’t be trusted with chick or cheese.
title-deep-hard-voyage-15 = The long haul
tale-deep-hard-voyage-15 = B, F and L are acid, and eat their neighbours.
title-company-hard-voyage-49 = Chicken soup
tale-company-hard-voyage-49 = Fox and wolf want the chick, and the cook hates drumming.
title-deep-hard-voyage-45 = The narrows
tale-deep-hard-voyage-45 = C is quicklime. Every third crossing seats one.
title-shores-hard-voyage-6 = The stand-off
tale-shores-hard-voyage-6 = Shepherd and farmer would seize the thief, who has an attack chick.
title-deep-medium-voyage-121 = Storm warning
tale-deep-medium-voyage-121 = A, F and H are leaking, and clouds are gathering.
title-company-hard-voyage-78 = The expedition
tale-company-hard-voyage-78 = No rower will sail with the thief, whose partner is the wolf.
title-deep-hard-voyage-16 = The alchemist
tale-deep-hard-voyage-16 = C, H and K fizz, and react with nearly everything.
title-deep-hard-voyage-68 = The last ferry
tale-deep-hard-voyage-68 = D, G and L are lanterns. The rest is tinder.

### A name stands alone on its card, so it is short and has no article. A translation may give it
### a `.gender` and irregular forms: see docs/languages.md. Two who share a board need two names.

# What a list of no names says. It can have forms, as a name can.
nothing = nothing

## What items are called, by id.

name-wolf = wolf
name-goat = goat
name-cabbage = cabbage
name-fox = fox
name-hen = hen
name-corn = corn
name-pig = pig
name-tractor = tractor
name-apple = apple
name-bucket = bucket
name-crab = crab
name-whale = whale
name-anchor = anchor
name-octopus = octopus
name-starfish = starfish
name-turtle = turtle
name-puffin = puffin
name-compass = compass
name-kite = kite
name-umbrella = umbrella
name-cheese = cheese
name-mouse = mouse
name-teapot = teapot
name-banana = banana
name-cake = cake
name-honey = honey
name-egg = egg
name-spoon = spoon
name-pizza = pizza
name-carrot = carrot
name-dragon = dragon
name-crown = crown
name-wizard = wizard
name-shield = shield
name-owl = owl
name-candle = candle
name-frog = frog
name-key = key
name-potion = potion
name-ghost = ghost

## The shape on each lettered crate.

shape-A = circle
shape-B = square
shape-C = triangle
shape-D = diamond
shape-E = hexagon
shape-F = star
shape-G = heart
shape-H = moon
shape-I = plus
shape-J = drop
shape-K = cloud
shape-L = arrow

## Travellers. Those of one kind are told apart by what they wear: "cap boy" is the boy in a cap,
## "bow girl" has a hair bow, "specs" are glasses and "patch" is an eye patch. The officer is a police
## officer, the cub is a bear's, the piper plays a pipe, and the ranger keeps a forest.

name-father = father
name-mother = mother
name-officer = officer
name-thief = thief
name-grandma = grandma
name-grandpa = grandpa
name-runner = runner
name-explorer = explorer
name-sailor = sailor
name-cook = cook
name-sergeant = sergeant
name-drummer = drummer
name-piper = piper
name-shepherd = shepherd
name-farmer = farmer
name-ranger = ranger
name-dog = dog
name-cat = cat
name-bear = bear
name-cub = cub
name-chick = chick
name-tadpole = tadpole
name-butterfly = butterfly
name-caterpillar = caterpillar
name-lamb = lamb
name-rabbit = rabbit
name-duck = duck
name-goose = goose
name-parrot = parrot
name-donkey = donkey
name-gorilla = gorilla
name-son-1 = boy
name-son-2 = cap boy
name-daughter-1 = girl
name-daughter-2 = bow girl
name-monkey-1 = monkey
name-monkey-2 = fez monkey
name-sheep-1 = sheep
name-sheep-2 = bell sheep
name-sheep-3 = hat sheep
name-sheep-4 = scarf sheep
name-sheep-5 = specs sheep
name-wolf-1 = wolf
name-wolf-2 = bell wolf
name-wolf-3 = hat wolf
name-wolf-4 = scarf wolf
name-wolf-5 = specs wolf
name-smuggler-800 = Giles
name-smuggler-500 = Jasper
name-smuggler-300 = Timothy
name-sack-800 = big sack
name-sack-500 = middle sack
name-sack-300 = small sack
name-merchant-1 = merchant
name-merchant-2 = hat merchant
name-merchant-3 = specs merchant
name-robber-1 = robber
name-robber-2 = hat robber
name-robber-3 = patch robber
name-werewolf = werewolf

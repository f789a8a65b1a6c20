## The classics: each one's title, and what else it is called.

classic-wolf-goat-cabbage = Wolf, goat and cabbage
classic-wolf-goat-cabbage-alias = a first lesson
classic-heavy-family = The heavy family
classic-heavy-family-alias = the man, woman and two children
classic-three-couples = Three couples
classic-three-couples-alias = the jealous husbands problem
classic-soldiers-and-boys = Soldiers and boys
classic-soldiers-and-boys-alias = the soldiers crossing the river
classic-family-and-dog = The family and the dog
classic-family-and-dog-alias = crossing the stream
classic-missionaries-and-cannibals = Sheep and wolves
classic-missionaries-and-cannibals-alias = missionaries and cannibals
classic-one-strong-monkey = One strong monkey
classic-one-strong-monkey-alias = three people and three monkeys
classic-five-and-five = Five sheep and five wolves
classic-five-and-five-alias = five missionaries and five cannibals
classic-five-couples = Five couples
classic-five-couples-alias = the five jealous husbands
classic-bridge-and-torch = Bridge and torch
classic-bridge-and-torch-alias = the midnight crossing
classic-lantern-family = The lantern family
classic-lantern-family-alias = the family bridge puzzle
classic-family-raft = The family raft
classic-family-raft-alias = the Japanese river IQ test

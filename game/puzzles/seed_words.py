"""Fresh seeds that are easy to read out."""

from secrets import choice, randbelow

ADJECTIVES = """amber bold brave breezy bright brisk calm cheery clever cosy curious dapper deft
dewy dusky eager early fair fancy fleet foggy frosty gentle glad golden grand happy hardy hazy
humble jolly keen kind lively lucky mellow merry mighty misty mossy nimble noble patient plucky
proud quick quiet rainy rosy rustic sandy shady silver sleepy snowy spry steady stormy sunny swift
tidy velvet wild witty""".split()
ANIMALS = """badger beaver bison bittern carp coot crane cricket curlew deer dipper dove duck eagle
eel egret falcon ferret finch gecko goose grebe gull hare hawk heron ibis kestrel lark lizard llama
lynx magpie marten minnow mole moose moth newt osprey otter panda pelican perch pike plover pony
rabbit raven robin salmon seal snail snipe sparrow stoat stork swan teal toad trout vole walrus
wren""".split()


def fresh_seed() -> str:
    """A seed like misty-otter-42."""
    return f"{choice(ADJECTIVES)}-{choice(ANIMALS)}-{10 + randbelow(90)}"

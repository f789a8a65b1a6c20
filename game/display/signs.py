"""The signs in a rule's row of pictures, which the rules pages explain."""

from game.engine.kinds import KINDS


def every_sign() -> list[str]:
    """Each kind's name, and after it the names of its optional fields, which have signs too."""
    signs = []
    for kind, rule in KINDS.items():
        signs.append(kind)
        signs += [field for field, required in rule.required().items() if not required]
    return list(dict.fromkeys(signs))

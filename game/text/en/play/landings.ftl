### Casting off where the ferry may have a choice of landings.

needs-landing = The ferry can go two ways from here. Choose where to land.
wrong-landing = The ferry cannot go there from here.

"""What the database holds besides sessions."""

from django.db import models

from game.engine.levels import Level, find_level

COUNTED = models.Q(counted=True)
HELPED = "helped"  # In place of "won", as the outcome of a first round that was won with help.
FIGURES = ("first_outcome", "first_at_par", "counted")


class Player(models.Model):
    """A random id, and the day of its last action, from which its record lasts a year."""

    id = models.CharField(primary_key=True, max_length=32)
    seen = models.DateField(db_index=True)
    joined = models.CharField(max_length=32, blank=True, db_index=True)  # Who has the record now.
    devices = models.PositiveIntegerField(default=1)  # Those that joined, less those that unlinked.

    def __str__(self) -> str:
        return self.id


class Erasure(models.Model):
    """An id whose record was erased, so that a device which still holds it can be told."""

    id = models.CharField(primary_key=True, max_length=32)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.id


class Result(models.Model):
    """One player's history with one puzzle. The first round and first win are never rewritten."""

    player = models.CharField(max_length=32)
    address = models.TextField()
    layout = models.CharField(max_length=160, blank=True)
    attempts = models.PositiveIntegerField()
    found = models.BooleanField()

    first_outcome = models.CharField(max_length=12)
    first_trips = models.PositiveIntegerField()
    first_at_par = models.BooleanField()
    # Whether the admin's figures use it: a first round on its layout, online, and not by staff.
    counted = models.BooleanField()

    win_attempt = models.PositiveIntegerField(null=True)
    win_trips = models.PositiveIntegerField(null=True)
    win_helped = models.BooleanField(default=False, db_default=False)
    streak_day = models.DateField(null=True)  # A daily's date, once won in a round begun on it.

    best = models.PositiveIntegerField(null=True)  # The least cost of any win without help.
    won_at_par = models.BooleanField(default=False)  # In any round.
    # The best mark since a set last started it afresh. Null if none ever did.
    fresh_mark = models.CharField(max_length=3, null=True, blank=True)  # noqa: DJ001
    played_at = models.DateTimeField(null=True)  # When the latest round ended.
    history = models.JSONField(default=list)  # The latest rounds, so that no upload repeats one.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "address"], name="one_result")]
        indexes = [
            models.Index(fields=["layout", "player"]),
            # The admin's figures are read from these alone, and never from the rows.
            models.Index(fields=["layout", *FIGURES], condition=COUNTED, name="layout_figures"),
            models.Index(fields=["address", *FIGURES], condition=COUNTED, name="address_figures"),
            models.Index(
                fields=["address", "player", "win_trips", "win_helped", "first_at_par", "counted"],
                condition=COUNTED,
                name="crowd_sample",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.address}: {self.first_outcome}"

    @property
    def mark(self) -> str:
        """Either "par", "won" or nothing, for the best round so far."""
        if self.won_at_par:
            return "par"
        if self.win_attempt:
            return "won"
        return ""

    @property
    def pupil_mark(self) -> str:
        """The mark that a set shows: that of the present pupil at a shared computer."""
        if self.fresh_mark is None:
            return self.mark
        return self.fresh_mark


class Tally(models.Model):
    """How many rounds ended on one day, and how many players ended them. It names no player."""

    day = models.DateField(primary_key=True)
    rounds = models.PositiveIntegerField(default=0)
    players = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.day)


class Puzzle(models.Model):
    """A layout listed for review, with one seed that gives it."""

    class Status(models.TextChoices):
        PENDING = "pending"
        APPROVED = "approved"
        REJECTED = "rejected"

    layout = models.CharField(max_length=160, unique=True)
    game = models.CharField(max_length=12)
    difficulty = models.CharField(max_length=8, blank=True)
    seed = models.CharField(max_length=64)
    shape = models.CharField(max_length=160, db_index=True)
    par = models.PositiveSmallIntegerField()
    pairs = models.PositiveSmallIntegerField()  # Or rules, where there is no ferryman.
    tide = models.CharField(max_length=24)
    hardness = models.FloatField()
    batch = models.CharField(max_length=32, blank=True, db_index=True)  # One press of Generate.

    # What its verdicts come to. Only game.puzzles.verdicts writes these.
    status = models.CharField(max_length=8, choices=Status, default=Status.PENDING)
    note = models.TextField(blank=True)
    reviewed_by = models.CharField(max_length=150, blank=True)  # A name outlives its account.
    reviewed_at = models.DateTimeField(null=True, blank=True)
    revision = models.PositiveBigIntegerField(default=0)  # The last verdict to change it.

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["game", "difficulty", "status"])]

    def __str__(self) -> str:
        return f"{self.level.key}/{self.seed}"

    @property
    def level(self) -> Level:
        """The level that deals it."""
        level = find_level(self.game, self.difficulty)
        assert level
        return level

    @property
    def has_verdict(self) -> bool:
        """Whether a verdict or a note stands on it."""
        return self.status != self.Status.PENDING or bool(self.note or self.reviewed_at)


class Verdict(models.Model):
    """One reviewer's judgement of some puzzles, or their note, or their undoing of either.

    Ids rise in the order of commits.
    """

    reviewer = models.CharField(max_length=150)
    made_at = models.DateTimeField(db_index=True)
    status = models.CharField(max_length=8, blank=True)  # Blank for a note alone, or an undoing.
    note = models.TextField(blank=True)
    puzzles: "models.ManyToManyField[Puzzle, Entry]" = models.ManyToManyField(
        Puzzle, through="Entry"
    )
    undoes = models.OneToOneField("self", models.CASCADE, null=True, related_name="undoing")

    def __str__(self) -> str:
        return f"{self.reviewer}: {self.status}"


class Entry(models.Model):
    """A verdict's place in one puzzle's record."""

    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="entries")
    verdict = models.ForeignKey(Verdict, models.CASCADE, related_name="entries")
    yielded = models.BooleanField(default=False)  # Its reviewer let another status stand.

    puzzle_id: int

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.puzzle}: {self.verdict}"

    @property
    def sets_status(self) -> bool:
        """Whether it gives the puzzle its verdict's status."""
        return bool(self.verdict.status) and not self.yielded


class Claim(models.Model):
    """The puzzle that a reviewer has open, which the queue keeps from the others."""

    sitting = models.CharField(primary_key=True, max_length=64)  # A hash of their session's key.
    reviewer = models.CharField(max_length=150)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE)
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.reviewer}: {self.puzzle}"


class Draft(models.Model):
    """A note that a reviewer typed, and that no verdict has stored yet."""

    reviewer = models.CharField(max_length=150)
    place = models.CharField(max_length=20)  # A puzzle's id, or "list".
    note = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["reviewer", "place"], name="one_draft")]

    def __str__(self) -> str:
        return f"{self.reviewer}: {self.place}"


class Daily(models.Model):
    """A listed puzzle that takes the place of one day's scheduled one."""

    day = models.DateField(unique=True)
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, limit_choices_to={"status": "approved"})

    class Meta:
        ordering = ["day"]
        verbose_name_plural = "dailies"

    def __str__(self) -> str:
        return str(self.day)


class Transfer(models.Model):
    """A code that joins another device to this player, once."""

    code = models.CharField(primary_key=True, max_length=10)
    player = models.CharField(max_length=32, db_index=True)
    expires = models.DateTimeField()
    used_by = models.CharField(max_length=40, blank=True)  # A fingerprint of the browser.

    def __str__(self) -> str:
        return f"{self.player} {self.expires}"


class RunningDay(models.Model):
    """A date on which the site ran, in UTC. Ids rise in the order that the clock showed them."""

    day = models.DateField(unique=True)

    def __str__(self) -> str:
        return str(self.day)


class KeyFingerprint(models.Model):
    """The one row that tells which secret key the players have. It does not give the key away."""

    digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.digest

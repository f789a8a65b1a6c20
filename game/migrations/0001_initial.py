import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("seen", models.DateField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Puzzle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("layout", models.CharField(max_length=160, unique=True)),
                (
                    "game",
                    models.CharField(
                        choices=[
                            ("cross", "River Cross"),
                            ("reckoning", "River Reckoning"),
                            ("deep", "Deep Water"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "difficulty",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "easy"), ("medium", "medium"), ("hard", "hard")],
                        max_length=8,
                    ),
                ),
                ("seed", models.CharField(max_length=64)),
                ("shape", models.CharField(db_index=True, max_length=160)),
                ("par", models.PositiveSmallIntegerField()),
                ("pairs", models.PositiveSmallIntegerField()),
                ("tide", models.CharField(max_length=24)),
                ("hardness", models.FloatField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("pending", "Pending"),
                            ("approved", "Approved"),
                            ("rejected", "Rejected"),
                        ],
                        default="pending",
                        max_length=8,
                    ),
                ),
                ("note", models.TextField(blank=True)),
                ("reviewed_by", models.CharField(blank=True, max_length=150)),
                ("reviewed_at", models.DateTimeField(blank=True, null=True)),
            ],
            options={
                "ordering": ["id"],
                "indexes": [
                    models.Index(
                        fields=["game", "difficulty", "status"], name="game_puzzle_game_aacb37_idx"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Daily",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField(unique=True)),
                (
                    "puzzle",
                    models.ForeignKey(
                        help_text="The number of an approved puzzle. The magnifier lists them.",
                        limit_choices_to={"status": "approved"},
                        on_delete=django.db.models.deletion.PROTECT,
                        to="game.puzzle",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "dailies",
                "ordering": ["day"],
            },
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player", models.CharField(max_length=32)),
                ("address", models.TextField()),
                ("layout", models.CharField(blank=True, max_length=160)),
                ("attempts", models.PositiveIntegerField()),
                ("found", models.BooleanField()),
                (
                    "first_outcome",
                    models.CharField(
                        choices=[
                            ("won", "Won"),
                            ("stranded", "Left a pair together"),
                            ("short", "Ran out of crossings"),
                            ("stuck", "Got stuck"),
                            ("gave-up", "Gave up"),
                            ("restarted", "Started again"),
                        ],
                        max_length=12,
                    ),
                ),
                ("first_trips", models.PositiveIntegerField()),
                ("first_at_par", models.BooleanField()),
                ("counted", models.BooleanField()),
                ("win_attempt", models.PositiveIntegerField(null=True)),
                ("win_trips", models.PositiveIntegerField(null=True)),
                ("streak_day", models.DateField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(fields=["layout", "player"], name="game_result_layout_69cc2a_idx")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "address"), name="one_result")
                ],
            },
        ),
    ]

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0008_joined_devices"),
    ]

    operations = [
        migrations.AddField(
            model_name="verdict",
            name="note",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="verdict",
            name="undoes",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="undoing",
                to="game.verdict",
            ),
        ),
        migrations.AlterField(
            model_name="verdict",
            name="status",
            field=models.CharField(blank=True, max_length=8),
        ),
        migrations.CreateModel(
            name="Claim",
            fields=[
                ("sitting", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("reviewer", models.CharField(max_length=150)),
                ("until", models.DateTimeField()),
                (
                    "puzzle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="game.puzzle"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Draft",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reviewer", models.CharField(max_length=150)),
                ("place", models.CharField(max_length=20)),
                ("note", models.TextField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("reviewer", "place"), name="one_draft")
                ],
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("yielded", models.BooleanField(default=False)),
                (
                    "puzzle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="game.puzzle",
                    ),
                ),
                (
                    "verdict",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="game.verdict",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddField(
            model_name="verdict",
            name="puzzles",
            field=models.ManyToManyField(through="game.Entry", to="game.puzzle"),
        ),
    ]

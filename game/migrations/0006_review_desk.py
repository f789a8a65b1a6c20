from datetime import timedelta

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models.functions import TruncDate
from django.utils import timezone


def estimate_tallies(apps: Apps, schema_editor: object) -> None:
    """Fill the last weeks' totals, taking all of a result's rounds as on the day of its latest."""
    tally, result = apps.get_model("game", "Tally"), apps.get_model("game", "Result")
    recent = result.objects.filter(played_at__gte=timezone.now() - timedelta(days=15))
    days = recent.values(day=TruncDate("played_at")).annotate(
        rounds=models.Sum("attempts"), players=models.Count("player", distinct=True)
    )
    tally.objects.bulk_create(tally(**day) for day in days)


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0005_joining"),
    ]

    operations = [
        migrations.CreateModel(
            name="Tally",
            fields=[
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("rounds", models.PositiveIntegerField(default=0)),
                ("players", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Verdict",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reviewer", models.CharField(max_length=150)),
                ("made_at", models.DateTimeField(db_index=True)),
                ("status", models.CharField(max_length=8)),
                ("before", models.JSONField(default=list)),
            ],
        ),
        migrations.AddField(
            model_name="puzzle",
            name="batch",
            field=models.CharField(blank=True, db_index=True, max_length=32),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="revision",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("counted", True)),
                fields=["layout", "first_outcome", "first_at_par", "counted"],
                name="layout_figures",
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("counted", True)),
                fields=["address", "first_outcome", "first_at_par", "counted"],
                name="address_figures",
            ),
        ),
        migrations.RunPython(estimate_tallies, migrations.RunPython.noop),
    ]

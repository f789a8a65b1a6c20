from typing import Any

from django.db import migrations, models


def note_days_played(apps: Any, editor: Any) -> None:
    """The site ran on each day that anyone played, so what is old already can still lapse."""
    days = {
        *apps.get_model("game", "Player").objects.values_list("seen", flat=True).distinct(),
        *apps.get_model("game", "Tally").objects.values_list("day", flat=True),
    }
    running_day = apps.get_model("game", "RunningDay")
    running_day.objects.bulk_create(running_day(day=day) for day in sorted(days))


class Migration(migrations.Migration):
    dependencies = [("game", "0006_review_desk")]

    operations = [
        migrations.CreateModel(
            name="RunningDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField(unique=True)),
            ],
        ),
        migrations.RunPython(note_days_played, migrations.RunPython.noop),
    ]

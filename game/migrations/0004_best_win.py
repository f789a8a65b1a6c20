from typing import Any

from django.db import migrations, models


def from_first_wins(apps: Any, schema_editor: Any) -> None:
    """The first win is the best that is known."""
    results = apps.get_model("game", "Result").objects.filter(win_attempt__isnull=False)
    results.update(best=models.F("win_trips"), won_at_par=models.F("first_at_par"))


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0003_labels_leave_the_models"),
    ]

    operations = [
        migrations.AddField(
            model_name="result",
            name="best",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="result",
            name="won_at_par",
            field=models.BooleanField(default=False),
        ),
        migrations.RunPython(from_first_wins, migrations.RunPython.noop),
    ]

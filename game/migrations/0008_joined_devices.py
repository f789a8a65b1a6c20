from typing import Any

from django.db import migrations, models


def count_devices(apps: Any, editor: Any) -> None:
    """Each id that was joined to a player stands for another device."""
    players = apps.get_model("game", "Player").objects
    keepers = players.exclude(joined="").values_list("joined").annotate(models.Count("pk"))
    for keeper, joined in keepers:
        players.filter(pk=keeper).update(devices=joined + 1)


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0007_running_days"),
    ]

    operations = [
        migrations.CreateModel(
            name="Erasure",
            fields=[
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="player",
            name="devices",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="transfer",
            name="used_by",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AlterField(
            model_name="transfer",
            name="code",
            field=models.CharField(max_length=10, primary_key=True, serialize=False),
        ),
        migrations.RunPython(count_devices, migrations.RunPython.noop),
    ]

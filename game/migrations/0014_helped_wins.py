from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0013_crowd_sample"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="result",
            name="crowd_sample",
        ),
        migrations.AddField(
            model_name="result",
            name="win_helped",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("counted", True)),
                fields=["address", "player", "win_trips", "win_helped", "first_at_par", "counted"],
                name="crowd_sample",
            ),
        ),
    ]

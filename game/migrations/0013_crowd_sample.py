from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("game", "0012_key_fingerprint")]

    operations = [
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("counted", True)),
                fields=["address", "player", "win_trips", "first_at_par", "counted"],
                name="crowd_sample",
            ),
        ),
    ]

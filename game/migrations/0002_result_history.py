from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="result",
            name="history",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="result",
            name="played_at",
            field=models.DateTimeField(null=True),
        ),
    ]

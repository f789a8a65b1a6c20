from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0014_helped_wins"),
    ]

    operations = [
        migrations.AddField(
            model_name="result",
            name="fresh_mark",
            field=models.CharField(blank=True, max_length=3, null=True),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0004_best_win"),
    ]

    operations = [
        migrations.CreateModel(
            name="Transfer",
            fields=[
                ("code", models.CharField(max_length=8, primary_key=True, serialize=False)),
                ("player", models.CharField(db_index=True, max_length=32)),
                ("expires", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="player",
            name="joined",
            field=models.CharField(blank=True, db_index=True, max_length=32),
        ),
    ]

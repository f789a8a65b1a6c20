import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0002_result_history"),
    ]

    operations = [
        migrations.AlterField(
            model_name="daily",
            name="puzzle",
            field=models.ForeignKey(
                limit_choices_to={"status": "approved"},
                on_delete=django.db.models.deletion.PROTECT,
                to="game.puzzle",
            ),
        ),
        migrations.AlterField(
            model_name="puzzle",
            name="difficulty",
            field=models.CharField(blank=True, max_length=8),
        ),
        migrations.AlterField(
            model_name="puzzle",
            name="game",
            field=models.CharField(max_length=12),
        ),
        migrations.AlterField(
            model_name="result",
            name="first_outcome",
            field=models.CharField(max_length=12),
        ),
    ]

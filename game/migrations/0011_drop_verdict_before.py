from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0010_fill_verdict_entries"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="verdict",
            name="before",
        ),
    ]

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaign", "0005_fill_game_sheets")]

    operations = [
        migrations.RemoveField(
            model_name="bout",
            name="lineup",
        ),
        migrations.RemoveField(
            model_name="bout",
            name="stands",
        ),
        migrations.RemoveField(
            model_name="player",
            name="bouts",
        ),
        migrations.RemoveField(
            model_name="player",
            name="last_bout",
        ),
    ]

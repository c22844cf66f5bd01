"""Drop what the games and the receipts have replaced."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaign", "0015_fill_games_and_receipts")]
    operations = [
        migrations.DeleteModel("Bout"),
        migrations.RemoveField("appearance", "number"),
        migrations.RemoveField("appearance", "meeting"),
        migrations.AlterField(
            "appearance",
            "game",
            models.ForeignKey("campaign.game", models.CASCADE, related_name="appearances"),
        ),
        migrations.AddConstraint(
            "appearance", models.UniqueConstraint(fields=["player", "game"], name="once_a_game")
        ),
        migrations.RemoveConstraint("entry", "once_a_key"),
        migrations.RemoveField("entry", "idempotency_key"),
        migrations.RemoveField("entry", "fingerprint"),
    ]

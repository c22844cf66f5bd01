import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0003_erasures"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="closed_sheets",
            field=models.TextField(default="{}", help_text="Those of the games that it ended."),
        ),
        migrations.AddField(
            model_name="entry",
            name="format",
            field=models.PositiveSmallIntegerField(default=2, help_text="Of events, sheets."),
        ),
        migrations.AddField(
            model_name="entry",
            name="open_sheets",
            field=models.TextField(default="{}", help_text="Line-ups and clocks of games in hand."),
        ),
        migrations.CreateModel(
            name="Appearance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.PositiveIntegerField(help_text="The bout's number.")),
                (
                    "team",
                    models.CharField(help_text="The side that they played for.", max_length=6),
                ),
                ("won", models.BooleanField()),
                (
                    "survived",
                    models.BooleanField(help_text="Unknown if no count or mark tells.", null=True),
                ),
                ("seconds", models.FloatField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="appearances",
                        to="campaign.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "game"), name="once_a_game")
                ],
            },
        ),
    ]

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0021_created_once"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="arena_name",
            field=models.CharField(blank=True, help_text="In an arena's files.", max_length=80),
        ),
        migrations.AddField(
            model_name="player",
            name="vest",
            field=models.CharField(
                blank=True, help_text="The last that they wore today.", max_length=80
            ),
        ),
        migrations.CreateModel(
            name="Scorecard",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.PositiveIntegerField(
                        help_text="Its number, as a correction renews its row."
                    ),
                ),
                ("scores", models.JSONField(help_text="By the number that each player had then.")),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scorecards",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("campaign"), models.F("game"), name="one_scorecard_a_game"
                    )
                ],
            },
        ),
    ]

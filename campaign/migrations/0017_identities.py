"""Campaigns and players get identities, and erasures and merges are marked."""

from django.db import migrations, models

import campaign.models.server


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0016_drop_bouts"),
    ]

    operations = [
        migrations.AddField(
            model_name="attendance",
            name="presence",
            field=models.CharField(
                default="present", help_text="As it last was there.", max_length=7
            ),
        ),
        migrations.AddField(
            model_name="campaign",
            name="lineage",
            field=models.CharField(
                default=campaign.models.server.new_key,
                help_text="Its copies have it too.",
                max_length=64,
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="erased",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="erased",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="merged_into",
            field=models.PositiveIntegerField(
                help_text="The number of the player who is the same person, and stands for both.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="token",
            field=models.CharField(
                default=campaign.models.server.new_key,
                help_text="The same in every copy.",
                max_length=64,
            ),
        ),
    ]

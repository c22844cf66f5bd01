import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaign", "0012_state_last")]
    operations = [
        migrations.RenameModel("Pulse", "Uptime"),
        migrations.AddField(
            "campaign",
            "made_from",
            models.ForeignKey(
                "campaign.campaign",
                django.db.models.deletion.SET_NULL,
                null=True,
                related_name="rematches",
                help_text=(
                    "The campaign whose organiser's link made this rematch, and was told its keys."
                ),
            ),
        ),
    ]

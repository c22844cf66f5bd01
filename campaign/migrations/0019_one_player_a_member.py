from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaign", "0018_fill_identities")]
    operations = [
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(
                models.F("campaign"), models.F("member"), name="one_player_a_member"
            ),
        ),
    ]

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaign", "0006_drop_tallies")]

    operations = [
        migrations.AlterField(
            model_name="campaign",
            name="edition",
            field=models.ForeignKey(
                help_text="A table game has none.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="campaigns",
                to="campaign.edition",
            ),
        ),
    ]

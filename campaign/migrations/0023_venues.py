import django.db.models.deletion
import django.db.models.functions.comparison
from django.db import migrations, models

import campaign.models.server


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0022_scorecards"),
    ]

    operations = [
        migrations.CreateModel(
            name="NameExpiry",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaign.campaign",
                    ),
                ),
                ("days", models.PositiveIntegerField()),
                (
                    "due",
                    models.FloatField(db_index=True, help_text="Unix time at which to look again."),
                ),
            ],
            options={
                "verbose_name_plural": "name expiries",
            },
        ),
        migrations.CreateModel(
            name="Package",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=campaign.models.server.new_id,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                (
                    "settings",
                    models.TextField(help_text="A planner.packages.PackageSettings, in JSON."),
                ),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="packages",
                        to="campaign.map",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="packages",
                        to="campaign.organiser",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        django.db.models.functions.comparison.Coalesce("owner", 0),
                        models.F("name"),
                        name="one_package_a_name",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Venue",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=80)),
                ("contact", models.CharField(blank=True, max_length=80)),
                ("logo", models.BinaryField(default=b"")),
                ("logo_digest", models.CharField(blank=True, db_index=True, max_length=32)),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.organiser",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        django.db.models.functions.comparison.Coalesce("owner", 0),
                        name="one_venue_an_owner",
                    )
                ],
            },
        ),
    ]

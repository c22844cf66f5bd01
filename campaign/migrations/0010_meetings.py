import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0009_imported"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="orders_due",
            field=models.FloatField(
                db_index=True,
                help_text="Unix time at which the plans from home are ended.",
                null=True,
            ),
        ),
        migrations.CreateModel(
            name="Meeting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("starts", models.DateTimeField()),
                ("minutes", models.FloatField()),
                ("taggers", models.PositiveIntegerField(null=True)),
                ("fields", models.PositiveSmallIntegerField()),
                (
                    "orders_until",
                    models.DateTimeField(help_text="The deadline for orders from home.", null=True),
                ),
                (
                    "opened",
                    models.DateTimeField(help_text="Empty until the meeting is held.", null=True),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="meetings",
                        to="campaign.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Attendance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attendances",
                        to="campaign.player",
                    ),
                ),
                (
                    "meeting",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attendances",
                        to="campaign.meeting",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="appearance",
            name="meeting",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="appearances",
                to="campaign.meeting",
            ),
        ),
        migrations.AddField(
            model_name="bout",
            name="meeting",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="bouts",
                to="campaign.meeting",
            ),
        ),
        migrations.AddConstraint(
            model_name="meeting",
            constraint=models.UniqueConstraint(
                fields=("campaign", "number"), name="one_meeting_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="attendance",
            constraint=models.UniqueConstraint(fields=("meeting", "player"), name="once_a_meeting"),
        ),
    ]

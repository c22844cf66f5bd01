"""One table for bouts and scored games, and one for idempotency keys. The next fills them."""

from django.db import migrations, models


def pk() -> "tuple[str, models.Field[int, int]]":
    options = {"auto_created": True, "primary_key": True, "serialize": False}
    return "id", models.BigAutoField(verbose_name="ID", **options)  # type: ignore[arg-type]


def key(to: str, name: str, **options: bool) -> "models.ForeignKey[models.Model, models.Model]":
    return models.ForeignKey(f"campaign.{to}", models.CASCADE, related_name=name, **options)  # type: ignore[arg-type]


class Migration(migrations.Migration):
    dependencies = [("campaign", "0013_rematches")]
    operations = [
        migrations.CreateModel(
            "Game",
            [
                pk(),
                ("campaign", key("campaign", "games", db_index=False)),
                ("number", models.PositiveIntegerField(help_text="Its id in the API.")),
                ("round", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        max_length=12, help_text="How it was settled, such as “dice”."
                    ),
                ),
                ("name", models.CharField(max_length=80, blank=True)),
                ("territory", models.CharField(max_length=80, blank=True)),
                ("ending", models.CharField(max_length=20, blank=True)),
                ("seconds", models.FloatField(default=0, help_text="How long its clock ran.")),
                ("meeting", key("meeting", "games", null=True)),
            ],
            {
                "constraints": [
                    models.UniqueConstraint(fields=["campaign", "number"], name="one_game_a_number")
                ]
            },
        ),
        migrations.CreateModel(
            "Side",
            [
                pk(),
                ("game", key("game", "sides", db_index=False)),
                ("place", models.PositiveSmallIntegerField(help_text="A bout's attacker is 0.")),
                ("team", models.CharField(max_length=6)),
                ("players", models.PositiveIntegerField()),
                ("won", models.BooleanField()),
                ("unit", models.PositiveIntegerField(null=True)),
                ("left", models.PositiveIntegerField(null=True)),
                ("score", models.IntegerField(null=True)),
            ],
            {
                "constraints": [
                    models.UniqueConstraint(fields=["game", "place"], name="one_side_a_place")
                ]
            },
        ),
        migrations.CreateModel(
            "Receipt",
            [
                pk(),
                ("campaign", key("campaign", "receipts", db_index=False)),
                ("by", models.CharField(max_length=16)),
                ("key", models.CharField(max_length=255)),
                ("kind", models.CharField(max_length=20)),
                ("fingerprint", models.CharField(max_length=64, blank=True)),
                ("version", models.PositiveIntegerField()),
            ],
            {
                "constraints": [
                    models.UniqueConstraint(
                        fields=["campaign", "key", "by"], name="one_receipt_a_key"
                    )
                ]
            },
        ),
        migrations.RemoveConstraint("appearance", "once_a_game"),
        migrations.RenameField("appearance", "game", "number"),
        migrations.AddField("appearance", "game", key("game", "appearances", null=True)),
        migrations.AddField(
            "appearance",
            "own_team",
            models.CharField(
                max_length=6, default="", help_text="The team that they were in at the time."
            ),
            preserve_default=False,
        ),
    ]

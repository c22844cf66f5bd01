from collections.abc import Iterable

from django.apps import AppConfig
from django.db import connection
from django.db.migrations import Migration
from django.db.models.signals import post_migrate, pre_migrate


def back_up_first(plan: object = None, **_: object) -> None:
    from campaign.hosting import backups

    if plan and "campaign_campaign" in connection.introspection.table_names():
        print(f"Backed up to {backups.back_up(occasion='before-migration')}", flush=True)


def install_shipped_maps(**_: object) -> None:
    from campaign.services.manage.maps import install_shipped

    install_shipped()


def finish_erasures(plan: Iterable[tuple[Migration, bool]] | None = None, **_: object) -> None:
    from campaign.rules.refusal import Refusal
    from campaign.services.manage.erasure import finish_earlier_erasures

    if any(migration.name.endswith("_fill_identities") for migration, _ in plan or ()):
        try:
            finish_earlier_erasures()
        except Refusal as refusal:  # A backup that cannot be edited must not stop the start.
            print(refusal, flush=True)


class CampaignConfig(AppConfig):
    name = "campaign"

    def ready(self) -> None:
        pre_migrate.connect(back_up_first, sender=self)
        post_migrate.connect(install_shipped_maps, sender=self)
        post_migrate.connect(finish_erasures, sender=self)

from django.apps import AppConfig
from django.db.models.signals import post_migrate


def install_shipped_maps(**_: object) -> None:
    from campaign.services.maps import install_shipped

    install_shipped()


class CampaignConfig(AppConfig):
    name = "campaign"

    def ready(self) -> None:
        post_migrate.connect(install_shipped_maps, sender=self)

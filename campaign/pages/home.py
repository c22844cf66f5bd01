from django.http import HttpRequest, HttpResponse

from campaign.models import Map
from campaign.pages.shell import screen
from campaign.reading.view import chart_address


def home(request: HttpRequest) -> HttpResponse:
    """The first page, with the world behind it even for a visitor who has no key."""
    world = Map.objects.filter(pk="world").values_list("edition", flat=True).first()
    return screen(request, "home", chart=chart_address(world) if world else "")

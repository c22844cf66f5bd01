from django.urls import path

from campaign.pages import home, rulebooks, shell

urlpatterns = [
    path("", home.home),
    path("new/", shell.screen, {"screen": "setup"}),
    path("check/", shell.screen, {"screen": "check"}),
    path("maps/", shell.screen, {"screen": "maps"}),
    path("maps/<slug:map>/", shell.screen, {"screen": "editor"}),
    path("organisers/", shell.screen, {"screen": "organisers"}),
    path("tables/", shell.screen, {"screen": "tables"}),
    path("rules/<slug:name>/", rulebooks.rulebook),
    path("c/<slug:id>/<slug:seat>/", shell.seat_screen),
    path(
        "c/<slug:id>/organiser/referee/",
        shell.seat_screen,
        {"seat": "organiser", "name": "referee"},
    ),
]

from django.urls import path

from campaign.pages import rulebooks, shell

urlpatterns = [
    path("", shell.screen, {"screen": "home"}),
    path("maps/", shell.screen, {"screen": "maps"}),
    path("maps/<slug:map>/", shell.screen, {"screen": "editor"}),
    path("organisers/", shell.screen, {"screen": "organisers"}),
    path("tables/", shell.screen, {"screen": "tables"}),
    path("rules/<slug:name>/", rulebooks.rulebook),
    path("c/<slug:id>/<slug:seat>/", shell.seat_screen),
]

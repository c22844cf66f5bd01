from django.urls import path

from campaign.pages import rulebooks, shell

urlpatterns = [
    path("", shell.screen, {"screen": "home"}),
    path("tables/", shell.screen, {"screen": "tables"}),
    path("rules/<slug:name>/", rulebooks.rulebook),
    path("c/<slug:id>/<slug:seat>/", shell.seat_screen),
]

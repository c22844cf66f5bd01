from django.urls import path

from campaign.pages import shell

urlpatterns = [
    path("", shell.screen, {"screen": "home"}),
    path("c/<slug:id>/<slug:seat>/", shell.seat_screen),
]

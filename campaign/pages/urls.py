from django.urls import path

from campaign.pages import home, paper, report, rulebooks, shell

urlpatterns = [
    path("", home.home),
    path("new/", shell.screen, {"screen": "setup"}),
    path("check/", shell.screen, {"screen": "check"}),
    path("paper/rules/", paper.standard_rules),
    path("paper/rules/everybody-plays/", paper.standard_rules, {"rules": paper.EVERYBODY_PLAYS}),
    *(path(f"paper/<slug:id>/{kind}/", paper.paper, {"kind": kind}) for kind in paper.KINDS),
    path("maps/", shell.screen, {"screen": "maps"}),
    path("maps/<slug:map>/", shell.screen, {"screen": "editor"}),
    path("organisers/", shell.screen, {"screen": "organisers"}),
    path("tables/", shell.screen, {"screen": "tables"}),
    path("leagues/", shell.screen, {"screen": "leagues"}),
    path("leagues/<slug:league>/", shell.screen, {"screen": "leagues"}),
    path("members/", shell.screen, {"screen": "members"}),
    path("members/<slug:member>/", shell.screen, {"screen": "members"}),
    path("c/<slug:id>/<slug:seat>/members/", shell.seat_screen, {"name": "members"}),
    path("c/<slug:id>/<slug:seat>/members/<slug:member>/", shell.seat_screen, {"name": "members"}),
    path("c/<slug:id>/<slug:seat>/members-board/", shell.seat_screen, {"name": "members-board"}),
    path("rules/<slug:name>/", rulebooks.rulebook),
    path("c/<slug:id>/<slug:seat>/", shell.seat_screen),
    path("c/<slug:id>/<slug:seat>/replay/", shell.seat_screen, {"name": "replay"}),
    path("c/<slug:id>/<slug:seat>/table/", shell.seat_screen, {"name": "table"}),
    path("c/<slug:id>/<slug:seat>/tablet/", shell.tablet_screen),
    path("c/<slug:id>/<slug:seat>/report/", report.report),
    path("c/<slug:id>/<slug:seat>/certificates/", report.certificates),
    path(
        "c/<slug:id>/organiser/referee/",
        shell.seat_screen,
        {"seat": "organiser", "name": "referee"},
    ),
]

from functools import partial

from django.urls import path

from campaign.pages import certificates, home, paper, report, rulebooks, shell
from campaign.pages.dispatch import by_kind

table_screen = partial(shell.seat_screen, name="table")

urlpatterns = [
    path("", home.home),
    path("new/", shell.screen, {"screen": "setup"}),
    path("check/", shell.screen, {"screen": "check"}),
    path("paper/rules/", paper.standard_rules),
    path("paper/rules/everybody-plays/", paper.standard_rules, {"rules": paper.EVERYBODY_PLAYS}),
    *(
        path(f"paper/<slug:id>/{kind}/", by_kind(paper.paper), {"kind": kind})
        for kind in paper.KINDS
    ),
    path("maps/", shell.screen, {"screen": "maps"}),
    path("maps/<slug:map>/", shell.screen, {"screen": "editor"}),
    path("organisers/", shell.screen, {"screen": "organisers"}),
    path("venue/", shell.screen, {"screen": "venue"}),
    path("party/<slug:package>/", shell.screen, {"screen": "party"}),
    path("tables/", shell.screen, {"screen": "tables"}),
    path("leagues/", shell.screen, {"screen": "leagues"}),
    path("leagues/<slug:league>/", shell.screen, {"screen": "leagues"}),
    path("members/", shell.screen, {"screen": "members"}),
    path("members/<slug:member>/", shell.screen, {"screen": "members"}),
    path("c/<slug:id>/<slug:seat>/members/", shell.seat_screen, {"name": "members"}),
    path("c/<slug:id>/<slug:seat>/members/<slug:member>/", shell.seat_screen, {"name": "members"}),
    path("c/<slug:id>/<slug:seat>/members-board/", shell.seat_screen, {"name": "members-board"}),
    path("rules/<slug:name>/", rulebooks.rulebook),
    path("c/<slug:id>/<slug:seat>/", by_kind(shell.seat_screen, table_screen)),
    path("c/<slug:id>/<slug:seat>/replay/", shell.seat_screen, {"name": "replay"}),
    path("c/<slug:id>/<slug:seat>/table/", table_screen),
    path("c/<slug:id>/<slug:seat>/tablet/", by_kind(shell.tablet_screen)),
    path("c/<slug:id>/<slug:seat>/report/", by_kind(report.report)),
    path("c/<slug:id>/<slug:seat>/certificates/", by_kind(certificates.certificates)),
    path(
        "c/<slug:id>/organiser/referee/",
        shell.seat_screen,
        {"seat": "organiser", "name": "referee"},
    ),
]

from django.urls import include, path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from api import (
    archive,
    campaigns,
    charts,
    commands,
    demos,
    homes,
    maps,
    network,
    organisers,
    rosters,
    scores,
    seats,
    stream,
    tables,
)

# What a campaign and a table on its own both answer to.
game = [
    path("commands/", commands.Commands.as_view()),
    path("", campaigns.OneCampaign.as_view()),
    path("stream/", stream.Stream.as_view()),
    path("log/", campaigns.Log.as_view()),
    path("table-replay/", tables.TableReplay.as_view()),
]

urlpatterns = [
    path("campaigns/<slug:id>/", include(game)),
    path("tables/<slug:id>/", include(game)),
    path("tables/", tables.Tables.as_view()),
    path("games/", tables.Games.as_view()),
    path("campaigns/<slug:id>/preview/", commands.Previews.as_view()),
    path("campaigns/<slug:id>/bouts/<int:bout>/scores/", scores.ArenaScores.as_view()),
    path("campaigns/<slug:id>/seats/", seats.Seats.as_view()),
    path("campaigns/<slug:id>/seats/<slug:name>/reissue/", seats.Reissue.as_view()),
    path("campaigns/<slug:id>/network/", network.Network.as_view()),
    path("campaigns/<slug:id>/export/", archive.CampaignExport.as_view()),
    path("campaigns/<slug:id>/rematch/", archive.Rematch.as_view()),
    path("campaigns/<slug:id>/names/", archive.Names.as_view()),
    path("imports/", archive.CampaignImports.as_view()),
    path("homes/", homes.Homes.as_view()),
    path("rosters/", rosters.RosterFile.as_view()),
    path("rosters/pasted/", rosters.RosterText.as_view()),
    path("rosters/teams/", rosters.RosterTeams.as_view()),
    path("campaigns/", campaigns.Campaigns.as_view()),
    path("demos/", demos.Demos.as_view()),
    path("organisers/", organisers.Organisers.as_view()),
    path("organisers/<int:organiser>/", organisers.OneOrganiser.as_view()),
    path("organisers/<int:organiser>/reissue/", organisers.OrganiserKey.as_view()),
    path("session/", seats.Session.as_view()),
    path("maps/", maps.Maps.as_view()),
    path("maps/<slug:map>/", maps.OneMap.as_view()),
    path("maps/<slug:map>/export/", maps.MapExport.as_view()),
    path("map-drafts/", maps.MapDrafts.as_view()),
    path("charts/<slug:digest>/picture/", charts.Picture.as_view()),
    path("charts/<slug:digest>/", charts.Drawing.as_view()),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="schema")),
]

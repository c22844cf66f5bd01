from django.urls import path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from api import campaigns, charts, commands, maps, seats, stream

urlpatterns = [
    path("campaigns/<slug:id>/commands/", commands.Commands.as_view()),
    path("campaigns/<slug:id>/", campaigns.OneCampaign.as_view()),
    path("campaigns/<slug:id>/stream/", stream.Stream.as_view()),
    path("campaigns/<slug:id>/log/", campaigns.Log.as_view()),
    path("campaigns/<slug:id>/preview/", commands.Previews.as_view()),
    path("campaigns/<slug:id>/seats/", seats.Seats.as_view()),
    path("campaigns/<slug:id>/seats/<slug:name>/reissue/", seats.Reissue.as_view()),
    path("campaigns/", campaigns.Campaigns.as_view()),
    path("session/", seats.Session.as_view()),
    path("maps/", maps.Maps.as_view()),
    path("maps/<slug:map>/", maps.OneMap.as_view()),
    path("charts/<slug:digest>/", charts.Drawing.as_view()),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="schema")),
]

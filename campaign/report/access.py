"""Who may see a campaign with its fog lifted. The API and the report's page both ask here."""

from rest_framework.exceptions import NotFound, PermissionDenied

from campaign.models import Seat
from campaign.reading.snapshot import Snapshot, load
from campaign.report.chronicle import NOT_YET, may_look_back


def load_unfogged(seat: Seat) -> Snapshot:
    snapshot = load(seat.campaign_id)
    if snapshot.campaign.game:
        raise NotFound("A table game on its own has no report, only its table-replay.")
    if not may_look_back(snapshot, seat):
        raise PermissionDenied(NOT_YET)
    return snapshot

"""Who may see a campaign with its fog lifted. The API and the report's page both ask here."""

from rest_framework.exceptions import PermissionDenied

from campaign.models import Seat
from campaign.reading.snapshot import Snapshot, load

NOT_YET = "This shows every secret, so it opens once the campaign is over and the fog has lifted."


def load_unfogged(seat: Seat) -> Snapshot:
    snapshot = load(seat.campaign_id)
    if not (seat.official or snapshot.state.revealed):
        raise PermissionDenied(NOT_YET)
    return snapshot

"""A campaign that is deleted in the middle of being read."""

import pytest
from django.db import connection, transaction

from campaign.models import Campaign as Row
from campaign.models.server import new_id
from campaign.reading.access import seat_cookie
from tests.campaigns import Campaign, browser

API = ("", "log/", "replay/", "report/", "report.html", "report/players.csv", "pace/", "network/")
PAGES = ("/c/{}/organiser/report/", "/paper/{}/teams/", "/paper/{}/cards/")


@pytest.mark.parametrize("path", [*(f"/api/v1/campaigns/{{}}/{path}" for path in API), *PAGES])
def test_it_is_no_error_whichever_query_the_deletion_precedes(api, path):
    game, client = Campaign(api), browser()
    game.do("red", "end_turn")
    client.cookies[seat_cookie(game.id, "organiser")] = game.keys["organiser"]

    def status_if_deleted_before(query):
        queries = []

        def count(execute, *arguments):
            queries.append(arguments)
            if len(queries) == query:
                Row.objects.all().delete()
            return execute(*arguments)

        with transaction.atomic():
            Row.objects.update(participants_tag=new_id())  # So that nothing is cached.
            with connection.execute_wrapper(count):
                status = client.get(path.format(game.id)).status_code
            transaction.set_rollback(True)
        return status if len(queries) >= query else None

    statuses = []
    while status := status_if_deleted_before(len(statuses) + 1):
        statuses.append(status)
    assert statuses
    assert set(statuses) <= {200, 401, 403, 404}
    if path.startswith("/api/v1/campaigns/{}/rep"):  # Half a report is never handed over.
        assert 200 not in statuses

"""A table game on its own, driven through the API as a campaign is."""

from tests.campaigns import Campaign


class Table(Campaign):
    def __init__(self, api, game="paperweight", **plan):
        response = api.request("POST", "tables/", json={"game": game, **plan})
        assert response.status_code == 201, response.content
        self.api, self.id, keys = api, response.json()["id"], response.json()["keys"]
        players = {f"{team}-players": key for team, key in keys.pop("players").items()}
        self.keys = {**keys.pop("teams"), **players, **keys}

    def request(self, seat, method, path="", **options):
        return self.api.request(method, f"tables/{self.id}/{path}", self.keys[seat], **options)

    def play(self, seat, type, **fields):
        return self.do(seat, "play", action={"type": type, **fields})

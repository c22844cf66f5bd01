"""A table game on its own, driven through the API as a campaign is."""

from tests.campaigns import Campaign


class Table(Campaign):
    def __init__(self, api, game="paperweight", **plan):
        self.adopt(api, api.request("POST", "tables/", json={"game": game, **plan}))

    def request(self, seat, method, path="", **options):
        return self.api.request(method, f"tables/{self.id}/{path}", self.keys[seat], **options)

    def play(self, seat, type, **fields):
        return self.do(seat, "play", action={"type": type, **fields})

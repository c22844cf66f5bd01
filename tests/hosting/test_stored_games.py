"""The migrations give old games the same rows that the log gives them today."""

import lzma
import sqlite3
from contextlib import closing

from tests.hosting.store import STORED
from tests.hosting.test_stored import KNOWN, imported
from tests.server import Server

ROWS = """
    SELECT g.number, round, kind, g.name, territory, ending, g.seconds, m.number,
           place, s.team, players, s.won, unit, "left", score,
           p.number, own_team, a.won, survived, a.seconds
    FROM campaign_game g JOIN campaign_side s ON s.game_id = g.id
    LEFT JOIN campaign_meeting m ON m.id = g.meeting_id
    LEFT JOIN campaign_appearance a ON a.game_id = g.id AND a.team = s.team
    LEFT JOIN campaign_player p ON p.id = a.player_id
    WHERE g.campaign_id = ? ORDER BY g.number, place, p.number
"""


def test_migrated_bouts_and_scored_games_equal_their_imported_copies(tmp_path):
    known, dump = KNOWN["0.2.0"], lzma.decompress((STORED / "0.2.0.sql.xz").read_bytes())
    stored = {"0.2.0": known["campaign"], "0.2.0-season": known["season"]["campaign"]}
    with closing(sqlite3.connect(tmp_path / "laserwar.sqlite3")) as database:
        database.executescript(dump.decode())
    with (
        Server(tmp_path, DATABASE_URL="") as server,
        closing(sqlite3.connect(tmp_path / "laserwar.sqlite3")) as database,
    ):
        for name, id in stored.items():
            copy = imported(server, f"{name}.laserwar")
            migrated, read = (database.execute(ROWS, [one]).fetchall() for one in (id, copy.id))
            assert [] != migrated == read

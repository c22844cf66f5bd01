"""How an arena's own software enters a result. It needs only Python; see docs/reference/arena.md.

export LASERWAR_LINK='http://192.168.1.20:8000/c/ID/referee/#KEY'
python arena.py bout
python arena.py result 3 red=2 blue=1 --ending time
python arena.py games
python arena.py scores 3 red=8400 blue=-350
"""

import argparse
import json
import os
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

ATTEMPTS = 30


def call(link: str, path: str = "", body: object = None) -> Any:
    """Every attempt carries one idempotency key, so a command whose answer was lost acts once."""
    address = urlsplit(link)
    campaign = address.path.split("/")[2]
    request = Request(
        f"{address.scheme}://{address.netloc}/api/v1/campaigns/{campaign}/{path}",
        data=None if body is None else json.dumps(body).encode(),
        headers={
            "Authorization": f"Bearer {address.fragment}",
            "Content-Type": "application/json",
            "Idempotency-Key": str(uuid.uuid4()),
        },
    )
    for _ in range(ATTEMPTS):
        try:
            with urlopen(request, timeout=10) as response:
                return json.load(response)
        except HTTPError as error:
            if error.code < 500:
                sys.exit(json.load(error)["detail"])
        except OSError:
            pass
        time.sleep(2)
    sys.exit("The server did not answer. Tell the referee the result.")


def by_team(lineup: list[dict[str, Any]]) -> dict[str, list[str]]:
    teams: dict[str, list[str]] = {}
    for life in lineup:
        teams.setdefault(life["team"], []).append(life["name"])
    return teams


def show_bout(link: str) -> None:
    """Before the game: the bout's id, its length, and who plays for each colour."""
    view = call(link)
    bout = view["bout"] or sys.exit(view["waiting_text"])
    teams = by_team(view["lineup"])
    print(json.dumps({"id": bout["id"], "seconds": bout["seconds"], "teams": teams}))


def enter_result(link: str, id: int, left: dict[str, int], ending: str | None) -> None:
    """After the game. The id is the one noted before it, so a late result finds no other bout."""
    bout = call(link)["bout"]
    if not bout or bout["id"] != id:
        sys.exit(f"Bout {id} is not being fought, so nothing was entered.")
    attacker, defender = bout["attacker"]["team"], bout["defender"]["team"]
    if left.keys() != {attacker, defender}:
        sys.exit(f"Bout {id} is {attacker} against {defender}.")
    counts = {"attacker_left": left[attacker], "defender_left": left[defender]}
    view = call(link, "commands/", {"type": "result", "bout": id, **counts, "ending": ending})
    print(view["waiting_text"])


def show_games(link: str) -> None:
    """The round's scored games that are still to be played, one on each line."""
    view = call(link)
    games = [one for one in view["calls"] if one["lineup"]] or sys.exit(view["waiting_text"])
    for one in games:
        game = {name: one["game"][name] for name in ("id", "field")}
        teams = by_team(one["lineup"])
        print(json.dumps({**game, "seconds": one["clock"]["limit"], "teams": teams}))


def enter_scores(link: str, id: int, scores: dict[str, int], players: dict[str, int]) -> None:
    """The server refuses a game that is over, and scores that are not for just its teams."""
    command = {"type": "scores", "game": id, "scores": scores, "players": players}
    print(call(link, "commands/", command)["waiting_text"])


def color_and_number(text: str) -> tuple[str, int]:
    color, count = text.split("=")
    return color, int(count)


def main() -> None:
    parser = argparse.ArgumentParser(description="Enter a result in Laser/WAR.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("bout", help="print the bout in hand")
    result = commands.add_parser("result", help="enter its result")
    result.add_argument("id", type=int)
    result.add_argument("left", nargs=2, type=color_and_number, metavar="COLOR=LEFT")
    result.add_argument("--ending", help="time, draw, attacker_withdrew or defender_withdrew")
    commands.add_parser("games", help="print the round's scored games")
    scores = commands.add_parser("scores", help="enter one game's scores")
    scores.add_argument("id", type=int)
    scores.add_argument("scores", nargs="+", type=color_and_number, metavar="COLOR=SCORE")
    scores.add_argument(
        "--players",
        nargs="+",
        default=[],
        type=color_and_number,
        metavar="COLOR=PLAYERS",
        help="for each team that fielded another number than was called",
    )
    given = parser.parse_args()
    link = os.environ.get("LASERWAR_LINK", "")
    if "/c/" not in link or "#" not in link:
        parser.error("set LASERWAR_LINK to the referee's whole link")
    if given.command == "bout":
        show_bout(link)
    elif given.command == "games":
        show_games(link)
    elif given.command == "scores":
        enter_scores(link, given.id, dict(given.scores), dict(given.players))
    else:
        enter_result(link, given.id, dict(given.left), given.ending)


if __name__ == "__main__":
    main()

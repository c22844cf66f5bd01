"""What the printed mission cards and the list of props show."""

from typing import Any

from msgspec.structs import asdict

from campaign.day.missions.briefing import filled, packing_list, tool_for
from campaign.day.missions.mission import Mission
from campaign.reading.snapshot import Snapshot

BLANKS = {word: f"[{word}]" for word in ("teams", "place", "defenders", "attackers")}


def mission_cards(snapshot: Snapshot) -> dict[str, Any]:
    rules, deck = snapshot.state.rules, snapshot.participants.missions.values()
    teams = min(rules.sides, len(snapshot.state.teams))
    fields = max([rules.fields, *(meeting.fields for meeting in snapshot.participants.meetings)])

    def card(mission: Mission) -> dict[str, Any]:
        return asdict(mission) | {
            "briefing": filled(mission.briefing, BLANKS),
            "advantage": filled(mission.advantage, BLANKS),
            "setup": filled(mission.setup or "", BLANKS),
            "judging": [filled(rule, BLANKS) for rule in mission.judging],
            "tool": tool_for(mission, rules),
            "props": packing_list([mission], teams),
        }

    props = packing_list(deck, teams, fields)
    return {"missions": [*map(card, deck)], "props": props, "minutes": rules.bout_minutes}

"""One command on its way through a locked campaign."""

from dataclasses import dataclass, field
from random import Random

from msgspec.structs import replace

from campaign.day.game_sheets import GameSheet
from campaign.models import Entry
from campaign.reading.history import Games
from campaign.reading.snapshot import Snapshot, as_json
from campaign.rules import codec
from campaign.rules.commands import Command
from campaign.rules.state import Event, State
from campaign.services.dice import chance_for


def kind_of(command: Command) -> str:
    return str(command.__struct_config__.tag)


@dataclass
class CommandContext:
    """Handlers change the snapshot. Entries are written once the command is accepted."""

    snapshot: Snapshot
    time: float
    parent: int  # The step that the next entry follows from.
    seed: int = field(init=False)
    events: tuple[Event, ...] = ()
    entries: list[Entry] = field(default_factory=list)
    roster_changed: bool = False
    history_changed: bool = False  # Other entries stand now, so the bouts are counted afresh.
    games_before: Games = field(default_factory=dict)  # Those that stood, if history changed.
    replayable: Command | None = None  # What a later correction is to give again.
    closed_sheets: dict[int, GameSheet] = field(default_factory=dict)
    dropped: list[Entry] = field(default_factory=list)  # By a rewind or a correction.
    why_dropped: str | None = None  # Why a correction could not keep the first of them.
    altered: list[str] = field(default_factory=list)  # The bouts whose strengths it changed.
    exceptions: list[str] = field(default_factory=list)  # The rules that it had to bend.
    to_adjust: list[str] = field(default_factory=list)  # What an amended record could not mend.

    def __post_init__(self) -> None:
        campaign = self.snapshot.campaign
        self.seed = chance_for("entry", campaign.name, campaign.version).getrandbits(63)

    @property
    def state(self) -> State:
        return self.snapshot.state

    @property
    def field_time(self) -> float:
        return self.time + self.snapshot.day.downtime

    @property
    def time_up(self) -> bool:
        """Whether the campaign ends with the round in hand."""
        return self.snapshot.last_meeting and self.snapshot.day.time_up(self.state, self.time)

    @property
    def chance(self) -> Random:
        return Random(self.seed)

    def tell(self, *events: Event) -> None:
        self.events += events

    def adopt(self, state: State) -> None:
        """Take a state that a rule has just given, and the events that it gathered."""
        self.tell(*state.events)
        self.snapshot.state = replace(state, events=())

    def change_sheet(self, id: int, **changes: object) -> None:
        sheets = self.snapshot.day.sheets
        self.change_day(sheets={**sheets, id: replace(sheets[id], **changes)})

    def change_day(self, **changes: object) -> None:
        self.snapshot.day = replace(self.snapshot.day, **changes)

    def append_entry(self, state: State, events: tuple[Event, ...], **fields: object) -> Entry:
        campaign = self.snapshot.campaign
        campaign.head += 1
        entry = Entry(
            campaign_id=campaign.id,
            step=campaign.head,
            parent=self.parent,
            version=campaign.version,
            events=as_json(events),
            state=codec.encode(state).decode(),
            **{"clock": self.snapshot.day.campaign_clock.read(self.time), **fields},
        )
        self.parent = entry.step
        self.entries.append(entry)
        return entry

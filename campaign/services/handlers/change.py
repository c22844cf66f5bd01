"""A campaign as a command leaves it. Handlers give one back, and only the writer stores it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from msgspec import structs

from campaign.day.game_sheets import GameSheet
from campaign.day.people import Person, labels
from campaign.day.personal_scores import Alias
from campaign.models import Entry
from campaign.play import dispatch
from campaign.play.effects import Effects
from campaign.reading.snapshot import Participants, Snapshot, as_json
from campaign.rules import codec
from campaign.rules.commands import Command
from campaign.rules.scored import final
from campaign.rules.state import Event, State
from campaign.services.dice import chance_for


@dataclass(frozen=True)
class Change(Snapshot):
    """Its `campaign` is still the row that was read, with the old version and head."""

    before: Snapshot
    time: float
    seed: int
    kind: str  # What the log calls the command.
    parent: int  # The step that the new entries follow from.
    events: tuple[Event, ...] = ()
    new_participants: Participants | None = None
    replayable: Command | None = None  # What a later correction is to give again.
    replayed: tuple[Entry, ...] = ()  # They go into the log ahead of the command's own entry.
    rewrites: bool = False  # Other results stand now, so the games are counted afresh.
    closed_sheets: Mapping[int, GameSheet] = field(default_factory=dict)
    scorecards: Mapping[int, Mapping[int, int]] = field(default_factory=dict)  # To be replaced.
    aliases: Mapping[int, Alias] = field(default_factory=dict)  # To be remembered, by player.
    effects: Effects = field(default_factory=Effects)

    @classmethod
    def begin(cls, before: Snapshot, command: Command, time: float) -> "Change":
        row = before.campaign
        seed = chance_for("entry", row.name, row.version + 1).getrandbits(63)
        return cls(row, before.state, before.day, before, time, seed, kind_of(command), row.head)

    @property
    def participants(self) -> Participants:
        return self.new_participants or self.before.participants

    @property
    def version(self) -> int:
        return self.campaign.version + 1

    @property
    def field_time(self) -> float:
        return self.time + self.day.downtime

    @property
    def time_up(self) -> bool:
        """Whether the Final follows the round in hand, or else the campaign ends with it."""
        its_final = final.is_to_come(self.state) and not self.between_meetings
        return (self.last_meeting or its_final) and self.day.time_up(self.state, self.time)

    @property
    def chance(self) -> Random:
        return Random(self.seed)

    def tell(self, *events: Event) -> "Change":
        return replace(self, events=self.events + events)

    def adopt(self, state: State) -> "Change":
        """Take a state that a rule has just given, and the events that it gathered."""
        if state is self.state:
            return self
        events = self.events + state.events
        return replace(self, state=structs.replace(state, events=()), events=events)

    def play(self, command: Command) -> "Change":
        """Hand a command to the rules, or to the table game in hand."""
        computers = self.participants.computers
        state, events = dispatch.apply(self.state, command, self.chance, self.time_up, computers)
        if self.campaign.demo:  # It has no referee to lift the fog.
            state = structs.replace(state, awaits_reveal=False)
        events = self.events + events
        return replace(self, state=state, events=events, replayable=command, kind=kind_of(command))

    def with_day(self, **changes: Any) -> "Change":
        return replace(self, day=structs.replace(self.day, **changes))

    def with_sheet(self, id: int, **changes: Any) -> "Change":
        sheets = self.day.sheets
        return self.with_day(sheets={**sheets, id: structs.replace(sheets[id], **changes)})

    def with_participants(self, **changes: Any) -> "Change":
        return replace(self, new_participants=replace(self.participants, **changes))

    def with_people(self, people: Iterable[Person]) -> "Change":
        """Give everybody, in the order of their ids."""
        people = list(people)
        shown = zip(people, labels(person.name for person in people), strict=True)
        return self.with_participants(people=[structs.replace(p, label=to) for p, to in shown])

    def entry(self, state: State, events: tuple[Event, ...], **fields: object) -> Entry:
        """The writer gives it its step and its parent."""
        return Entry(
            campaign_id=self.campaign.id,
            version=self.version,
            events=as_json(events),
            state=codec.encode(state).decode(),
            **{"clock": self.day.campaign_clock.read(self.time), **fields},
        )


def kind_of(command: Command) -> str:
    return str(command.__struct_config__.tag)

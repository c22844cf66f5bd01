"""Storing what a command changed. Nothing counts until one short transaction moves the head."""

from copy import copy

from campaign.day.game_sheets import ended_by
from campaign.models import Entry
from campaign.models.server import new_id
from campaign.reading import history
from campaign.reading.history import Games
from campaign.reading.snapshot import Snapshot, as_json
from campaign.services import automatic
from campaign.services.handlers.change import Change
from campaign.services.store import (
    board_rows,
    game_rows,
    group_commit,
    participant_rows,
    requests,
    score_rows,
    storage,
)
from campaign.services.store.requests import CommandRequest


def write(change: Change, request: CommandRequest) -> Snapshot:
    """Call it with the campaign reserved. It raises ChangedMeanwhile if the change is stale."""
    entries = numbered(change, [*change.replayed, own_entry(change, request.by)])
    after, columns = moved_on(change, entries[-1])
    stale, games = stage(change, after, entries) if change.rewrites else ([], ended(change))

    def commit() -> None:
        storage.check_unchanged(change.campaign)
        storage.add_entries(entries[-1:])
        requests.add_receipt(after.campaign, request)
        board_rows.update(change.campaign.id, change.before.state, change.state)
        game_rows.update(change.campaign, stale, games)
        finals, known = change.state.finals, () if change.rewrites else change.before.state.finals
        game_rows.crown(change.campaign, (final for final in finals if final not in known))
        participant_rows.update(change)
        score_rows.store(change.campaign, change.scorecards)
        score_rows.remember(change.campaign, change.aliases)
        storage.commit(after, *columns)

    if change.new_participants or change.rewrites:
        after.campaign.participants_tag = new_id()
    elif (credited := game_rows.credited(change.participants, games)) is not change.participants:
        after.campaign.participants_tag = new_id()
        after.keep(credited)  # Counting everybody's games afresh would grow with the log.
    group_commit.run(commit)
    return after


def own_entry(change: Change, by: str) -> Entry:
    return change.entry(
        change.state,
        change.events,
        by=by,
        kind=change.kind,
        command=as_json(change.replayable) if change.replayable else "",
        open_sheets=as_json(change.day.sheets),
        closed_sheets=as_json(change.closed_sheets),
        seed=change.seed,
    )


def numbered(change: Change, entries: list[Entry]) -> list[Entry]:
    parent = change.parent
    for step, entry in enumerate(entries, start=change.campaign.head + 1):
        entry.step, entry.parent, parent = step, parent, step
    return entries


def moved_on(change: Change, head: Entry) -> tuple[Snapshot, tuple[str, ...]]:
    """The campaign with this entry as its head, and the columns that are to be saved."""
    was, row = change.campaign, copy(change.campaign)
    row.version, row.head, row.status = change.version, head.step, change.state.status
    row.state, row.day = head.state, as_json(change.day)
    row.due = automatic.due(change, change.time)
    row.orders_due = automatic.orders_due(change)
    # Each deadline has an index, which is written again whenever its column is.
    deadlines = (name for name in ("due", "orders_due") if getattr(row, name) != getattr(was, name))
    columns = ("version", "head", "state", "day", "status", *deadlines)
    return Snapshot(row, change.state, change.day), columns


def ended(change: Change) -> Games:
    sheets = change.closed_sheets
    return {
        id: history.Played(result, sheets[id])
        for id, result in ended_by(change.events)
        if id in sheets
    }


def stage(change: Change, after: Snapshot, entries: list[Entry]) -> tuple[list[int], Games]:
    """Put the entries past the head. Gives the games whose rows must go, and those to be added."""
    storage.stage(change.campaign, entries)
    old, new = (history.games(row, row.head) for row in (change.campaign, after.campaign))
    stale = [id for id, game in old.items() if new.get(id) != game]
    return stale, {id: game for id, game in new.items() if old.get(id) != game}

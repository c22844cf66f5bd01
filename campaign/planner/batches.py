"""A worker's share of a trial. It hands back what it has not finished in a fraction of a second.

So no campaign is too large for a worker to answer in time, and no job can hold up another.
"""

import time
from math import ceil

import msgspec
from msgspec import Raw, Struct

from campaign.planner.simulation import Run, Simulation, Tally
from campaign.planner.trial import RUNS_A_DRAW, Trial
from campaign.rules import codec

SLICE_SECONDS = 0.2
FEWEST = 4  # Even a few runs are spread over so many batches, so that several workers share them.


class Checkpoint(Struct, frozen=True):
    """A simulation that was stopped half-way."""

    state: Raw
    pace: Raw
    tally: Tally
    chance: tuple[int, tuple[int, ...], float | None]


class Batch(Struct, frozen=True):
    trial: Trial
    first: int
    runs: int
    place: int = 0  # Which of a job's trials this is.
    resume: Checkpoint | None = None  # Where the first run had got to.


class Played(Struct, frozen=True):
    place: int
    runs: list[Run]
    rest: Batch | None = None


def batches(trial: Trial, runs: int, place: int = 0) -> list[Batch]:
    size = min(RUNS_A_DRAW, ceil(runs / FEWEST))
    return [Batch(trial, first, min(size, runs - first), place) for first in range(0, runs, size)]


def play_batch(work: str, seconds: float = SLICE_SECONDS) -> str:
    """What a worker does: a Batch in, and what it Played out, both as JSON."""
    deadline, batch = time.monotonic() + seconds, msgspec.json.decode(work, type=Batch)
    return msgspec.json.encode(play_until(deadline, batch)).decode()


def play_until(deadline: float, batch: Batch) -> Played:
    runs: list[Run] = []
    for number in range(batch.first, batch.first + batch.runs):
        simulation = Simulation(batch.trial, number)
        if batch.resume and not runs:
            restore(simulation, batch.resume)
        while not simulation.over:
            simulation.step()
            if time.monotonic() >= deadline:
                left = batch.runs - len(runs)
                rest = Batch(batch.trial, number, left, batch.place, checkpoint(simulation))
                return Played(batch.place, runs, rest)
        runs.append(simulation.result())
    return Played(batch.place, runs)


def checkpoint(simulation: Simulation) -> Checkpoint:
    state, pace = codec.encode(simulation.state), msgspec.json.encode(simulation.pace)
    return Checkpoint(Raw(state), Raw(pace), simulation.tally, simulation.chance.getstate())


def restore(simulation: Simulation, saved: Checkpoint) -> None:
    simulation.state = codec.decode(bytes(saved.state), simulation.state.board)
    simulation.pace = msgspec.json.decode(saved.pace, type=type(simulation.pace))
    simulation.tally = saved.tally
    simulation.chance.setstate(saved.chance)

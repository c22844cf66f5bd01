"""Positions that read like the rulebook. Red's figures are 1, 2…, and blue's 101, 102…"""

from random import Random

import pytest
from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.tabletop import frame, standalone
from campaign.tabletop.paperweight import turns
from campaign.tabletop.paperweight.game import GAME
from campaign.tabletop.paperweight.pieces import PRESETS, Figure
from campaign.tabletop.paperweight.position import Position, Terms


def a(kind, x, y, facing=None, **changes):
    return replace(PRESETS[kind], **changes), (x, y), facing


class Desk:
    def __init__(self, position):
        self.position, self.chance, self.moves = position, Random(0), None

    def do(self, team, type, **fields):
        """It goes through the frame, which is what takes moves back."""
        assert team in GAME.asked(self.position)
        table = replace(frame.laid("paperweight", self.position, None), moves=self.moves)
        state = standalone.opening(table, {}, board=None)
        table = frame.play(state, frame.Play(team, {"type": type, **fields}), self.chance).table
        self.position, self.moves = frame.position_of(table), table.moves
        return self

    def refuses(self, why, team, type, **fields):
        with pytest.raises(Refusal, match=why):
            self.do(team, type, **fields)
        return self

    def move(self, figure, x, y, facing=None):
        return self.do(self[figure].team, "move", figure=figure, to=(x, y), facing=facing)

    def done(self):
        return self.do(self.position.active, "done")

    def attack(self, figure, target):
        return self.do(self.position.active, "attack", figure=figure, target=target)

    def throw(self, attack, defence):
        attacker = self.position.active
        return self.do(attacker, "throw", hand=attack).do(
            self.position.enemy(attacker), "throw", hand=defence
        )

    def kill(self, figure, target):
        self.done().attack(figure, target)
        while self.position.phase == "throw":
            self.throw("rock", "scissors")
        return self

    def run_out_the_clock(self):
        while not self.outcome:
            self.done()
        return self

    def __getitem__(self, id):
        return next(figure for figure in self.position.figures if figure.id == id)

    @property
    def targets(self):
        return GAME.see(self.position, "public").targets

    @property
    def outcome(self):
        return GAME.outcome(self.position)


def desk(red, blue=None, terrain=(), flags=(), quick=(), **terms):
    """Red's first turn. The sides face each other unless told otherwise."""
    armies = ("red", 1, 90, red), ("blue", 101, 270, blue or [a("infantry", 17, 11)])
    figures = tuple(
        Figure(id, team, design, design.radius, at, usual if facing is None else facing)
        for team, first, usual, army in armies
        for id, (design, at, facing) in enumerate(army, first)
    )
    position = Position(
        ("red", "blue"), Terms("Test", **terms), "deploy", "red", (*terrain,), (*flags,)
    )
    return Desk(turns.begin(replace(position, figures=figures, quick=quick), "red"))

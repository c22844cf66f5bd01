"""Every number of the stand-in base rules. An owner of Paper Tigers can put the real ones here.

Lengths are in inches, from centre to centre. The solo rules' own numbers are at the end.
"""

WIDTH, DEPTH = 48, 36
BASE = 2  # A squad's width. Pieces stand at least this far apart.
DEPLOYMENT = 8  # From a side's own edge.
OBJECTIVE = 6  # A formation this near contests it.
TURNS = 8

COURT_CARD = 10  # What a jack, queen or king takes to pass.
MOVE = {"platoon": 6, "vehicle": 12}
FAILED_MOVE = DAMAGED_PLATOON_MOVE = 0.5
RANGE = {"squad": 18, "vehicle": 30}
TARGET_IN_COVER = INFANTRY_AGAINST_VEHICLE = SHOOTER_DAMAGED = -2

BEST_MODIFIER = 2  # The worst is as far below zero.
TRAITS_ROLLED, MOST_TRAITS = 2, 3
TRAITS = {
    "Bold": 1,
    "Cool-headed": 1,
    "Inspiring": 1,
    "Methodical": 1,
    "Sharp-eyed": 1,
    "Veteran": 1,
    "Green": -1,
    "Hesitant": -1,
    "Vain": -1,
}

VEHICLE_EVERY = 3  # In a campaign, every third piece.
POOL_SQUADS, POOL_VEHICLES = 3, 1
MOST_FORMATIONS = 12  # The most that one side can deploy.

# From the solo rules.
SQUADS = 3
COHESION = BASE  # The widest gap between neighbours in a platoon.
COMMAND = 12
CARDS_EACH = 2
RESERVE = 6
ANTI_TANK = 6

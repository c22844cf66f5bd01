import pytest

from campaign.formats import BadFile
from campaign.formats.arena import ArenaPlayer, TeamWithPlayers
from campaign.formats.scores import Side, Survivors, read_scores, survivors
from tests.formats.samples import LASERFORCE, LASERMAXX

RE_ENTRY = LASERFORCE + "3\t70\t@3\tplayer\tSecretName\t1\n6\t90\t@3\t02\t0\n"


def read(text):
    return read_scores(text.replace("\n", "\r\n").encode("utf-16"))


def test_laserforce_counts_only_players():
    scores = read(LASERFORCE)
    players = (ArenaPlayer("SecretName", 10),) * 2
    assert scores.teams == (
        TeamWithPlayers("Fire", 2, 2, 20, "red", players),
        TeamWithPlayers("Earth", 2, 1, 20, "green", players),
    )
    assert (scores.questions, scores.came_and_went) == ((), False)


def test_laserforce_columns_are_found_by_name():
    moved = LASERFORCE.replace("type\tdesc\tteam", "type\tdesc\tlevel\tteam")
    moved = moved.replace("SecretName", "SecretName\t5").replace("Base", "Base\t5")
    assert read(moved) == read(LASERFORCE)


def test_lasermaxx_leaves_out_a_vest_with_no_results():
    scores = read_scores(LASERMAXX.encode())
    players = tuple(ArenaPlayer("SecretName", 0, vest) for vest in "123")
    assert scores.teams == (
        TeamWithPlayers("Green", 2, 2, 850, "green", players[:2]),
        TeamWithPlayers("Blue", 1, 0, -350, "blue", players[2:]),
    )
    assert (scores.questions, scores.notes) == ((), ("Vests with no results are not counted: 1.",))


@pytest.mark.parametrize("style", ["Duel,,1,10,0,1,0", "Duel,Fast, short,1,10,0,1,0"])
def test_an_evo_6_team_game_is_not_solo(style):
    text = LASERMAXX.replace("Last team,Three lives, then out,1,10, 0", style)
    assert read(text) == read(LASERMAXX)
    assert "solo game" in read(text.replace(",1,10,", ",0,10,")).questions[0]


def test_each_entry_scores_for_the_team_that_it_was_in():
    scores = read(LASERFORCE + "3\t70\t@3\tplayer\tSecretName\t0\n6\t90\t@3\t02\t5\n")
    assert [team.score for team in scores.teams] == [25, 20]
    assert "entered more than once" in scores.notes[0]


@pytest.mark.parametrize(
    ("first", "then", "entered", "scores"),
    [
        ("@3\t01\t10", "@7\tplayer\tHawk\t1", [2, 2], [20, 25]),
        ("@3\t01\t0", "@7\tplayer\tHawk\t0", [3, 1], [25, 10]),
        ("@3\t01\t10", "@3\tplayer\tHawk\t0", [3, 1], [25, 20]),
        ("@3\t01\t0", "#member7\tplayer\tHawk\t1", [2, 2], [20, 15]),
    ],
    ids=["another vest", "another vest and team", "another team", "signs in as a member"],
)
def test_a_change_of_vest_or_team_makes_no_extra_player(first, then, entered, scores):
    changed = LASERFORCE.replace("@3\t04\t10", first)
    found = read(f"{changed}3\t60\t{then}\n6\t90\t{then.split()[0]}\t02\t5\n")
    assert [team.entered for team in found.teams] == entered
    assert [team.score for team in found.teams] == scores
    assert found.came_and_went


@pytest.mark.parametrize(("mode", "left"), [(1, 2), (2, None), (3, None), (4, None)])
def test_an_evo_6_capture_or_zombie_game_cannot_say_who_is_left(mode, left):
    text = LASERMAXX.replace(
        "1,10, 0}#", f"1,10,0,{mode},0}}#\nVAMPIRESTYLE{{{int(mode == 1)},1}}#"
    )
    assert read(text).teams[0].left == left


@pytest.mark.parametrize(
    ("encoding", "team", "player"),
    [
        ("cp1250", "Červení", "Jiří"),
        ("cp1250", "Green", "Ondřej"),
        ("cp1252", "Grün", "Søren"),
        ("cp1251", "Лисы", "Иван"),
        ("utf-8-sig", "Lišky", "Zoë"),
    ],
)
def test_lasermaxx_names_keep_their_accents(encoding, team, player):
    text = LASERMAXX.replace("Green", team).replace("SecretName", player, 1)
    found = read_scores(text.encode(encoding)).teams[0]
    assert (found.name, found.players[0].name) == (team, player)


def test_a_score_that_is_not_recorded_is_not_zero():
    assert read(LASERMAXX.replace("TEAMX{2,-350,2}#", "")).teams[1].score is None
    assert read(LASERFORCE.replace("@3\t04\t10", "@3\t04")).teams[1].score is None


DOUBTS = {
    "entered again": (RE_ENTRY, [2, None]),
    "usual way": (LASERFORCE.replace("@3\t04", "@3\t01"), [2, None]),
    "may be unlimited": (LASERFORCE.replace("04\t10\n7\t@3\t0", "02\t10"), [None, None]),
    "one team": (LASERFORCE.replace("Name\t1", "Name\t0"), [None]),
    "unlimited lives": (LASERMAXX.replace("9999,3", "9999,999"), [None, None]),
    "solo game": (LASERMAXX.replace("out,1", "out,0"), [None, None]),
    "change sides": (LASERMAXX.replace("SWITCHSTYLE{0", "SWITCHSTYLE{1"), [None, None]),
    "does not record the lives": (LASERMAXX.replace(",3,451}", "}"), [None, None]),
}


@pytest.mark.parametrize("why", DOUBTS)
def test_where_the_file_cannot_say_it_asks(why):
    text, left = DOUBTS[why]
    scores = read(text)
    assert [team.left for team in scores.teams] == left
    (question,) = scores.questions
    assert why in question
    assert "Secret" not in question
    assert "member" not in repr(scores)


REFUSALS = {
    "not an arena’s results": "Name,Team",
    "lists no players": LASERFORCE.partition(";3/")[0],
    "Line 18: The file ends before the game does": LASERFORCE.removesuffix(
        "6\t90\t#member4\t02\t10\n"
    ),
    "Line 19: The row has no “type”": LASERFORCE[:-8],
    "no results": LASERMAXX.partition("TEAM")[0],
    "Line 17: The line does not end": LASERMAXX.partition("0,451}")[0],
    "Line 16: The file ends before its last results": LASERMAXX.partition("PACKY{3")[0],
    "Line 6: The vest’s team should be a whole number.$": LASERMAXX.replace(
        "{1,Secret", "{1,A,Secret"
    ),
    "more than one game": LASERMAXX * 2,
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(BadFile, match=cause):
        read(REFUSALS[cause])


def test_survivors_follow_the_matching_of_teams_to_sides():
    assert survivors(read(LASERFORCE), Side(2, team=1), Side(2, team=0)) == Survivors(1, 2)


def test_numbers_that_do_not_fit_the_bout_are_not_filled_in():
    result = survivors(read(LASERFORCE), Side(2, team=0), Side(4, team=1))
    assert (result.attacker_left, result.defender_left) == (2, None)
    assert (
        "Earth had 2 on the field and 1 left, but the defending unit’s strength is 4"
        in result.questions[0]
    )


def test_the_files_own_question_is_passed_on():
    scores = read(RE_ENTRY)
    assert survivors(scores, Side(2, 0), Side(2, 1)) == Survivors(2, None, scores.questions)


@pytest.mark.parametrize("team", [0, 2, -1])
def test_each_side_needs_its_own_team(team):
    asked = ("Which of the arena’s teams is each side?",)
    assert survivors(read(LASERFORCE), Side(2, 0), Side(2, team)) == Survivors(None, None, asked)


def test_a_third_team_on_the_field_is_asked_about():
    scores = read(LASERMAXX.replace("{2,SecretName,1", "{2,SecretName,5"))
    assert "Team 5 also played" in survivors(scores, Side(1, 0), Side(1, 1)).questions[0]

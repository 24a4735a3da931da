"""Standings worked out by hand. Each member's key is their name."""

from tabi.server.ratings import rate
from tabi.tables.clubs import club as rules
from tabi.tables.clubs.results import Player, Result
from tabi.tables.clubs.standings import Among, Standings, Try, daily_board
from tests.tables.clubs.test_club import club_of

CLUB = club_of("Ana", "Ben", "Chie")


def results(*games):
    """The first is the earliest. A player is "Ana 12", then any of `won` and marks."""

    def player(text):
        name, score, *marks = text.split()
        return Player(name, int(score), "won" in marks, [name], marks)

    return [Result(str(at), "g", at * 1000, list(map(player, game))) for at, game in enumerate(games)][::-1]


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


SEASON = results(
    ["Ana 10 won", "Ben 8", "Guest 9"],
    ["Ana 7 won", "Ben 7 won", "Chie 3"],
    ["Ben 20 won hints", "Chie 5"],
    ["Ana 30 resigned", "Chie 4"],
    ["Chie 10 won"],
)


def test_standings_go_by_wins_and_then_by_share_and_leave_out_solo_games():
    rows = Standings(CLUB, SEASON).of_game(Among("g"))["standings"]
    assert columns(rows, "rank", "name", "won", "played", "average", "marked") == [
        (1, "Ana", 2, 3, 8.5, 0),
        (1, "Ben", 2, 3, 11.7, 1),
        (3, "Chie", 0, 3, 4, 0),
    ]
    rows = Standings(CLUB, results(["Ana 1 won", "Chie 0"], ["Ana 0", "Ben 1 won"])).of_game(Among("g"))[
        "standings"
    ]
    assert columns(rows, "rank", "name") == [(1, "Ben"), (2, "Ana"), (3, "Chie")]


def test_best_trips_have_solo_games_and_no_resigned_ones_with_the_earlier_of_equals_first():
    best = Standings(CLUB, SEASON).of_game(Among("g"))["best"]
    assert columns(best[:4], "rank", "name", "score") == [
        (1, "Ben", 20),
        (2, "Ana", 10),
        (2, "Chie", 10),
        (4, "Ben", 8),
    ]


def test_head_to_head_puts_a_winner_first_and_whoever_resigned_last():
    found = Standings(CLUB, [*SEASON, *results(["Ana 5", "Ben 5 won"])])
    rivals = columns(found.head_to_head(Among("g"), 1), "name", "ahead", "level", "behind")
    assert rivals == [("Ben", 1, 1, 1), ("Chie", 1, 0, 1)]


def test_marked_scores_can_be_left_out():
    found = Standings(CLUB, SEASON)
    plain = found.of_game(Among("g", plain=True))
    assert columns(plain["standings"], "name", "won", "played")[1] == ("Ben", 1, 2)
    assert plain["best"][0]["score"] == 10
    assert columns(found.head_to_head(Among("g", plain=True), 3), "name", "behind") == [
        ("Ana", 1),
        ("Ben", 1),
    ]


def test_someone_who_has_left_is_in_no_sum_and_a_guest_who_joins_is():
    club = rules.join(rules.leave(CLUB, "Ben"), "link", "Guest", "Dewi")
    found = Standings(club, SEASON)
    assert {row["name"] for rows in found.of_game(Among("g")).values() for row in rows} == {
        "Ana",
        "Chie",
        "Dewi",
    }
    assert columns(found.head_to_head(Among("g"), 1), "name") == [("Chie",), ("Dewi",)]


def test_one_person_in_two_seats_counts_once():
    found = Standings(CLUB, results(["Ana 3 won", "Ana 2"]))
    assert columns(found.of_game(Among("g"))["standings"], "played") == [(1,)]


def test_the_days_board_ranks_those_who_finished_and_shows_only_your_own_table():
    tries = [Try("Ana", "a", None, [], True), Try("Ben", "b", 0, [], False), Try("Chie", "c", 9, [], False)]
    board = daily_board(CLUB, "Ben", [*tries, Try("Stranger", "s", 99, [], False)])
    assert columns(board, "rank", "name", "table") == [
        (1, "Chie", None),
        (2, "Ben", "b"),
        (None, "Ana", None),
    ]


def test_a_period_counts_the_games_that_finished_from_its_start_until_before_its_end():
    rows = Standings(CLUB, SEASON).of_game(Among("g", since=1, until=3))["standings"]
    assert columns(rows, "name", "won", "played") == [("Ben", 2, 2), ("Ana", 1, 1), ("Chie", 0, 2)]


def ratings(*games):
    found = Standings(CLUB, results(*games))
    return {row["name"]: row for row in found.ranked_by_rating(rate(found, "g"))}


def test_a_rating_counts_every_place_and_not_only_the_win():
    rated = ratings(*[["Guest 9 won", "Ana 8", "Ben 5", "Chie 1"]] * 3)
    assert columns(rated.values(), "rank", "name") == [(1, "Ana"), (2, "Ben"), (3, "Chie")]
    assert rated["Ana"]["rating"] > 1500 > rated["Chie"]["rating"]


def test_playing_more_wins_more_games_but_not_a_higher_rating():
    often = [["Ana 2 won", "Guest 1"], ["Ana 1", "Guest 2 won"]] * 10
    rated = ratings(*often, *[["Ben 2 won", "Guest 1"]] * 3, ["Chie 2 won", "Guest 1"], ["Chie 9 won"])
    assert columns(rated.values(), "rank", "name", "played") == [
        (1, "Ben", 3),
        (2, "Ana", 20),
        (None, "Chie", 1),
    ]


def test_whoever_resigned_is_rated_last_and_a_draw_between_equals_changes_nothing():
    assert list(ratings(["Ana 30 resigned", "Ben 4 won"])) == ["Ben", "Ana"]
    assert {row["rating"] for row in ratings(["Ana 4 won", "Ben 4 won"]).values()} == {1500}

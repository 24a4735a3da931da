"""People's own cards, and shared scorepads."""

from tests.server.harness import new_person, ok, refused
from tests.server.people import Club, Person

CARDS = "/me/cards/japan"
RAMEN, SUSHI = {"name": "Ramen", "points": "2"}, {"name": "寿司\0", "points": "3"}


def change(person, add=(), remove=()):
    return person.call("PATCH", CARDS, add=[*add], remove=[*remove])


def test_cards_are_changed_once_however_often_it_is_sent_and_follow_their_owner(server):
    ana, ben = Person(server, "Ana"), Person(server, "Ben")
    for _ in range(2):
        ok(change(ana, [RAMEN, dict(reversed(RAMEN.items()))]))
        ok(change(ben, [SUSHI, RAMEN]))
    assert ana.get(CARDS)["cards"] == [RAMEN] and ana.get("/me/cards/jalan")["cards"] == []
    renewed = Person(server, "Ana", new_person())
    ok(ana.call("PUT", "/me/token", token=renewed.token))
    ok(renewed.call("POST", "/me/merge", token=ben.token))
    assert ok(change(renewed, remove=[RAMEN]))["cards"] == [SUSHI]


def test_too_many_cards_or_too_long_a_card_changes_nothing(server):
    ana = Person(server, "Ana")
    for start in range(0, 500, 100):
        ok(change(ana, [{"name": str(n)} for n in range(start, start + 100)]))
    refused(change(ana, [RAMEN, SUSHI], [{"name": "0"}]), 409, "at most 500 cards")
    refused(change(ana, [{"text": "x" * 1500}]), 413, "1,500 characters")
    assert {"name": "0"} in ana.get(CARDS)["cards"] and len(ana.get(CARDS)["cards"]) == 500


def test_cards_are_shared_only_while_both_are_members(server):
    club, stranger = Club(server, "Ana", "Ben", "Chie"), Person(server, "Dewi")
    ana, ben, chie = club.people
    ok(change(ben, [RAMEN]))
    assert ana.get(CARDS)["from_clubs"] == []
    refused(stranger.call("PUT", f"{club.path}/cards/japan", shared=True), 403, "member")
    ok(ben.call("PUT", f"{club.path}/cards/japan", shared=True))
    assert chie.get(CARDS)["from_clubs"] == [{"name": "Ben", "cards": [RAMEN]}]
    ok(ana.call("DELETE", f"{club.path}/members/3"))
    assert (
        chie.get(CARDS)["from_clubs"]
        == stranger.get(CARDS)["from_clubs"]
        == []
        != ana.get(CARDS)["from_clubs"]
    )
    ok(ben.call("DELETE", f"{club.path}/me"))
    assert ana.get(CARDS)["from_clubs"] == []


def test_a_column_is_its_authors_and_only_the_owner_can_remove_anothers(own):
    ana, ben, chie = (Person(own, name) for name in ("Ana", "Ben", "Chie"))
    ok(change(ana, [RAMEN]))
    made = [ok(ana.call("POST", "/scorepads", "k" * 16, game="japan"))["scorepad"] for _ in range(2)]
    pad = f"/scorepads/{made[0]}"
    assert made[0] == made[1] and ben.get(f"{pad}/cards") == {"cards": [RAMEN]}
    for person, column, entry in (
        (ben, "z", "1"),
        (chie, "b", "2"),
        (ana, "a", "3"),
        (ben, "z", "4"),
        (ana, "c", "5"),
    ):
        ok(person.call("PUT", f"{pad}/columns/{column}", entry=entry))
    refused(chie.call("PUT", f"{pad}/columns/fifth", entry=""), 409, "already has 4 players")
    refused(ana.call("PUT", f"{pad}/columns/z", entry=""), 403, "somebody else's")
    refused(chie.call("DELETE", f"{pad}/columns/z"), 403, "somebody else's")
    for _ in range(2):
        ok(ana.call("DELETE", f"{pad}/columns/b"))
    assert [(each["entry"], each["yours"]) for each in ben.get(pad)["columns"]] == [
        ("4", True),
        ("3", False),
        ("5", False),
    ]
    own.clock.skipped += 8 * 24 * 60 * 60
    for answer in (
        ben.call("PUT", f"{pad}/columns/z", entry=""),
        ben.call("GET", pad),
        ben.call("GET", f"{pad}/cards"),
    ):
        refused(answer, 404, "kept for 7 days")

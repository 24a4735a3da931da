"""What a chat app and a home screen fetch."""

from html.parser import HTMLParser

import pytest

from tests.server.harness import ok
from tests.server.people import Club


def graph(server, path, **headers):
    found, parser = {}, HTMLParser()
    parser.handle_starttag = lambda tag, pairs: found.update(
        {dict(pairs).get("property"): dict(pairs).get("content")}
    )
    parser.feed(server.http.get(path, headers=headers).text)
    return found


def size(server, address):
    picture = server.http.get(address).content
    assert picture.startswith(b"\x89PNG") and len(picture) < 300_000
    return f"{int.from_bytes(picture[16:20])}x{int.from_bytes(picture[20:24])}"


@pytest.mark.parametrize(
    ("game", "title", "folder"),
    [
        ("japan", "Let's Go! To Japan", "/games/japan"),
        ("jalan", "Jalan-Jalan", "/games/jalan"),
        ("lockdown", "Tokyo Lockdown", "/games/lockdown"),
        ("ferry", "Last Ferry", "/static/shell"),
    ],
)
def test_an_invitation_shows_the_games_name_and_picture(server, game, title, folder):
    name = '"><b>\\1&amp;'
    found = graph(server, f"/t/{server.table(game, people=[name], empty=2).id}")
    assert (found["og:title"], found["og:description"]) == (title, f"{name} invites you to a live game.")
    assert found["og:image"] == f"{server.url}{folder}/preview.png"
    assert size(server, found["og:image"]) == "1200x630"


def test_a_game_in_play_names_nobody_and_a_wrong_link_only_tabi(server):
    assert "Ana" not in str(graph(server, f"/t/{server.table().id}"))
    assert graph(server, "/t/nothing")["og:title"] == graph(server, "/c/nothing")["og:title"] == "Tabi"


def test_a_club_is_named_only_by_its_invitation(server):
    club = Club(server, "Ana", name="Fridays")
    assert graph(server, f"/c/{club.link}")["og:title"] == "Fridays"
    assert graph(server, f"/club/{club.id}")["og:title"] == "Tabi"


def test_the_picture_is_at_the_address_by_which_the_page_was_reached(server):
    def origin(**headers):
        return graph(server, "/", **headers)["og:image"].removesuffix("/static/shell/preview.png")

    assert origin(Host="tabi.example:81") == "http://tabi.example:81"
    assert origin(Host="tabi.example", **{"X-Forwarded-Proto": "https"}) == "https://tabi.example"
    assert origin(Host='"><b>') == "http://localhost"


def test_the_manifests_icons_are_what_it_says(server):
    icons = ok(server.http.get("/manifest.json"))["icons"]
    assert [size(server, icon["src"]) for icon in icons] == ["192x192", "512x512", "512x512"]
    assert size(server, "/static/shell/icons/touch.png") == "180x180"

"""A real server, posting to stand-ins on the loopback address."""

import json
import re
import time

import pytest

from tabi.server.storage import open_database
from tests import made_up
from tests.server.cluster import Cluster
from tests.server.harness import QUICK, Server, Table, hear, new_person, ok, refused, tabi, until
from tests.server.people import Club
from tests.server.push_service import PushService, verified_claims

MOVE = "It is your turn."


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(service, tmp_path_factory, made_up_locales):
    folder = tmp_path_factory.mktemp("push")
    with Server(folder, *QUICK, "--push-hosts", service.origin, env=made_up_locales) as running:
        yield running
    assert '"traceback"' not in running.log()


@pytest.fixture
def own(service, tmp_path):
    with Server(tmp_path, *QUICK, "--push-hosts", service.origin) as running:
        yield running


def sql(server, statement, *values):
    with open_database(server.db) as database, database.transaction():
        return database.run(statement, values)


def queued(server, table):
    """For each push that waits: its tries, its due time, and whether a server has considered it."""
    return sql(server, "SELECT tries, due, turn != '' FROM tabi_pushes WHERE table_id = ?", table.id)


def settled(server, table):
    until(lambda: not queued(server, table))


def hurry(server, table):
    sql(server, "UPDATE tabi_pushes SET due = 0 WHERE table_id = ?", table.id)


def bens_table(server, device, query="", **more):
    """Ana is to move, and Ben has the device."""
    ben = new_person()
    device.subscribe(server, ben, query)
    return server.table("lockdown", tokens=[new_person(), ben], seed=3403, options={"first": 0}, **more)


def pass_to_ben(table):
    while table.get()["to_act"] != [1]:
        table.play(0)
    return table


def test_your_move_is_pushed_once_signed_encrypted_and_with_nothing_of_the_game(server, service):
    device = service.device()
    table = pass_to_ben(bens_table(server, device, pace="live"))
    said = {"title": "Tokyo Lockdown", "body": MOVE, "lang": "en", "path": f"/t/{table.id}", "tag": table.id}
    assert device.messages(1) == [said]
    headers, key = device.posts[0].headers, ok(server.me("GET", "/push", table.tokens[1]))["key"]
    claims = verified_claims(headers["Authorization"], key)
    assert (claims["aud"], claims["sub"]) == (service.origin, "mailto:tabi@example.com")
    assert (headers["Content-Encoding"], headers["Urgency"]) == ("aes128gcm", "high")
    assert 3000 < int(headers["TTL"]) <= 3600 and re.fullmatch(r"[\w-]{32}", headers["Topic"])
    assert table.id not in str(headers)
    ok(table.call("POST", "/nudges", 0, seat=1))
    settled(server, table)
    assert device.heard() == [MOVE, "Ana has nudged you. It is your turn."]
    assert device.posts[1].headers["Topic"] == headers["Topic"]


def test_it_is_in_the_devices_language(server, service):
    device = service.device()
    pass_to_ben(bens_table(server, device, f"?lang={made_up.CODE}"))
    [message] = device.messages(1)
    assert message["lang"] == made_up.CODE and not re.search("[A-Za-z]", message["title"] + message["body"])


def test_it_waits_while_you_look_and_comes_when_the_page_is_hidden(server, service):
    device = service.device()
    table = bens_table(server, device)
    with table.socket(1) as ben:
        hear(ben)
        pass_to_ben(table)
        until(lambda: queued(server, table)[0][2])
        assert device.posts == []
        ben.send(json.dumps({"looking": False}))
        assert device.heard(1) == [MOVE]


def test_a_page_that_stays_in_view_has_shown_it(server, service):
    device = service.device()
    table = bens_table(server, device)
    with table.socket(1) as ben:
        hear(ben)
        pass_to_ben(table)
        sql(server, "UPDATE tabi_pushes SET created = created - 60 WHERE table_id = ?", table.id)
        settled(server, table)
    assert device.posts == []


def test_a_newcomer_who_is_looking_cannot_keep_the_warning_from_the_owner(server, service):
    device = service.device()
    table = bens_table(server, device)
    table.tokens.append(new_person())
    [claim] = ok(table.call("POST", "/claims", 2, seat=1))["claims"]
    assert "asking to use your seat" in device.heard(1)[0]
    with table.socket(2) as newcomer:
        hear(newcomer)
        ok(table.call("POST", f"/claims/{claim['id']}", 0))
        assert "let into your seat" in device.heard(2)[1]


def test_a_clubs_game_invites_its_members(server, service):
    club = Club(server, "Ana", "Ben")
    ana, ben = club.people
    device = service.device().subscribe(server, ben.token)
    table = server.table(people=1, empty=1, tokens=[ana.token], club=club.id, pace="slow")
    [message] = device.messages(1)
    assert message["body"] == "Ana invites you to a turn-based game, played over several days."
    assert message["path"] == f"/t/{table.id}"
    assert int(device.posts[0].headers["TTL"]) > 6 * 24 * 3600


def test_failures_are_retried_ever_later_and_retry_after_holds_for_new_pushes_too(server, service):
    device = service.device((503, {}), (406, {}), (429, {"Retry-After": "900"}))
    table = pass_to_ben(bens_table(server, device))
    for tries, least in [(1, 5), (2, 10), (3, 900)]:
        [(_, due, _)] = until(lambda tries=tries: [row for row in queued(server, table) if row[0] == tries])
        assert due >= device.posts[tries - 1].at + least
        if tries < 3:
            hurry(server, table)
    ok(table.call("POST", "/nudges", 0, seat=1))
    until(lambda: [row[1] for row in queued(server, table)] == [due, due])
    sql(server, "UPDATE tabi_subscriptions SET resting = 0")
    hurry(server, table)
    settled(server, table)
    assert device.heard() == [MOVE, MOVE, MOVE, "Ana has nudged you. It is your turn."]


def test_the_log_gives_the_services_reason_for_a_refusal(server, service):
    device = service.device((403, {}))
    device.answer_body = b'{"reason":"BadJwtToken"}'
    pass_to_ben(bens_table(server, device))
    line = until(lambda: next((line for line in server.log().splitlines() if "BadJwtToken" in line), None))
    assert '"a push failed"' in line and '"status": 403' in line and device.path not in line


@pytest.mark.parametrize("why", ["moved", "expired"])
def test_a_stale_push_is_not_retried(server, service, why):
    device = service.device((429, {}))
    table = pass_to_ben(bens_table(server, device))
    until(lambda: queued(server, table)[0][0])
    if why == "moved":
        table.play(1)
    else:
        sql(server, "UPDATE tabi_pushes SET created = created - 3600 WHERE table_id = ?", table.id)
    hurry(server, table)
    settled(server, table)
    assert len(device.posts) == 1


@pytest.mark.parametrize(("status", "posts"), [(404, 1), (410, 1), (403, 2)])
def test_only_404_and_410_end_a_subscription(server, service, status, posts):
    device = service.device((status, {}))
    table = pass_to_ben(bens_table(server, device))
    settled(server, table)
    ok(table.call("POST", "/nudges", 0, seat=1))
    settled(server, table)
    assert len(device.posts) == posts


def test_an_endpoint_that_the_host_has_not_named_is_refused_and_no_redirect_leads_there(server, service):
    with PushService() as other:
        outside = other.device().subscription
        refused(server.me("PUT", "/push", new_person(), **outside), 422, "cannot send notifications to")
        device = service.device((307, {"Location": outside["endpoint"]}))
        settled(server, pass_to_ben(bens_table(server, device)))
        assert (len(device.posts), other.connections) == (1, 0)


def test_a_host_that_is_no_longer_named_gets_nothing(own, service):
    device = service.device()
    table = bens_table(own, device)
    own.flags = QUICK
    own.restart()
    settled(own, pass_to_ben(table))
    assert device.posts == []


def test_bad_subscriptions_are_refused(server, service):
    good = service.device().subscription
    for wrong in ({"p256dh": "BA" + "A" * 85}, {"p256dh": "é"}, {"auth": "x"}):
        bad = good | {"keys": good["keys"] | wrong}
        refused(server.me("PUT", "/push", new_person(), **bad), 422, "keys of a subscription")
    refused(server.me("PUT", "/push", server.table().tokens[0], **good), 401, "a person's token")


def test_a_person_has_ten_devices_and_only_they_can_drop_one(server, service):
    oldest = service.device()
    table = bens_table(server, oldest)
    ben = table.tokens[1]
    sql(server, "UPDATE tabi_subscriptions SET seen = seen - 1")
    dropped, lent, *kept = (service.device().subscribe(server, ben) for _ in range(10))
    ok(server.me("DELETE", f"/push/{dropped.id}", ben))
    ok(server.me("DELETE", f"/push/{kept[0].id}", new_person()))
    lent.subscribe(server, new_person())
    settled(server, pass_to_ben(table))
    assert [len(device.posts) for device in (oldest, dropped, lent, *kept)] == [0, 0, 0, *[1] * 8]


def test_replacing_the_private_link_drops_the_other_devices(server, service):
    lost, late, in_hand, new = service.device(), service.device(), service.device(), new_person()
    table = bens_table(server, lost)
    ok(server.me("PUT", "/token", table.tokens[1], token=new))
    assert sql(server, "SELECT id FROM tabi_subscriptions WHERE id = ?", lost.id) == []
    in_hand.subscribe(server, new)
    late.subscribe(server, new)  # As if through a server that still honoured the old token.
    sql(server, "UPDATE tabi_subscriptions SET link = 'old' WHERE id = ?", late.id)
    settled(server, pass_to_ben(table))
    assert (lost.heard(), late.heard(), in_hand.heard()) == ([], [], [MOVE])


@pytest.mark.slow
def test_a_push_outlives_a_kill_in_mid_post_and_is_in_a_backup_with_its_key(own, service, tmp_path):
    device = service.device(None)
    table = pass_to_ben(bens_table(own, device))
    key = ok(own.me("GET", "/push", table.tokens[1]))["key"]
    device.heard(1)
    own.kill()
    assert time.time() < queued(own, table)[0][1] < time.time() + 61
    assert tabi("backup", tmp_path / "backup.db", "--db", own.db).returncode == 0
    own.db = str(tmp_path / "restored.db")
    assert tabi("restore", tmp_path / "backup.db", "--db", own.db).returncode == 0
    hurry(own, table)
    own.flags += ("--push-contact", "mailto:host@example.org")
    own.start()
    assert device.heard(2) == [MOVE, MOVE]
    assert verified_claims(device.posts[1].headers["Authorization"], key)["sub"] == "mailto:host@example.org"


@pytest.mark.postgres
def test_of_two_servers_one_sends_and_neither_while_you_look_through_the_other(service, tmp_path):
    with Cluster() as cluster:
        db, flags = cluster.new_database(), (*QUICK, "--push-hosts", service.origin)
        with Server(tmp_path / "a", *flags, db=db) as a, Server(tmp_path / "b", *flags, db=db) as b:
            devices = [service.device() for _ in range(20)]
            tables = [bens_table(a, device) for device in devices]
            watched = Table(b, tables[0].id, tables[0].tokens)
            with watched.socket(1) as ben:
                until(lambda: tables[0].get(None, "/presence")["connected"] == [1])
                for table in tables:
                    pass_to_ben(table)
                for table in tables[1:]:
                    settled(a, table)
                assert [device.heard() for device in devices] == [[], *[[MOVE]] * 19]
                ben.close()
            until(lambda: not tables[0].get(None, "/presence")["connected"])
            settled(a, watched)
            assert devices[0].heard() == [MOVE]
            assert a.me("GET", "/push", new_person()).json() == b.me("GET", "/push", new_person()).json()
        assert '"traceback"' not in a.log() + b.log()

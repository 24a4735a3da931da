"""What a socket is spared."""

from contextlib import ExitStack

from tests.server.harness import hear


def test_a_brief_socket_is_not_sent_a_view_that_it_has(server):
    table = server.table("japan", people=2, seed=1)
    with table.socket(0, brief=True) as brief, table.socket(0) as whole:
        last, spared = hear(brief), 0
        assert last == hear(whole)
        for _ in range(12):
            table.play(last["to_act"][-1])
            message = hear(brief)
            spared += "view" not in message
            last = {"view": last["view"], "moves": last["moves"]} | message
            assert last == hear(whole)
    assert 0 < spared < 12


def test_a_crowd_is_not_told_of_each_arrival(server):
    table, heard = server.table("lockdown"), []
    with ExitStack() as sockets:
        crowd = [sockets.enter_context(table.socket(presence=True)) for _ in range(20)]
        hear(crowd[-1], lambda message: message.get("watching") == 20)
        for _ in range(100):
            hear(sockets.enter_context(table.socket()))
        hear(crowd[-1], lambda message: heard.append(message) or message.get("watching") == 120)
    assert len(heard) < 50

"""A family, a sore loser and a stranger, on their devices, asking for anything in any order."""

from functools import cache

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from tabi.engine import TAKE_BACK, game_class
from tabi.errors import TabiError
from tabi.tables import actions
from tabi.tables.clubs import club as clubs
from tabi.tables.events import Moved
from tabi.tables.ids import key_of
from tabi.tables.setup import Setup
from tests.tables.rules.referee import Referee, Step, member_of
from tests.tables.rules.world import World

DEVICES = 6
"""The first five are the club's, and the first two to four of those play its first game."""
GAMES = {
    "ferry": ({"crossings": 1, "captain": 1}, None),
    "jalan": ({}, None),
    "lockdown": ({"first": 1, "edition": "beta"}, 1),
}
"""Each with its options, and its rules revision."""
devices, seats, seeds = st.sampled_from(range(DEVICES)), st.sampled_from(range(4)), st.sampled_from(range(20))
tables = st.sampled_from([0, 0, 0, 1, 2])
"""Counted back from the newest."""


@cache
def setup_of(game, players):
    options, revision = GAMES[game]
    return Setup(game_class(game)(players, options if players > 1 else {"crossings": 1}, revision))


class People(RuleBasedStateMachine):
    make_world = World

    def __init__(self):
        super().__init__()
        self.referee = Referee()
        self.devices = [[self.new_person()] for _ in range(DEVICES)]
        """The tokens on each. The last is in use."""
        self.world = self.make_world(clubs.found_club("club", "Fridays", "link", key_of("me.0"), "Ana"))

    def new_token(self):
        return f"me.{len(self.referee.person) + len(self.referee.spent)}"

    def new_person(self):
        token = self.new_token()
        self.referee.person[token] = token
        return token

    def token(self, device):
        """As a page does, a device forgets a token that has been replaced."""
        kept = [token for token in self.devices[device] if token in self.referee.person]
        self.devices[device] = kept or [self.new_person()]
        return self.devices[device][-1]

    def table(self, back):
        ids = [table.id for table in self.world.tables.values() if not table.daily]
        return self.world.tables[ids[-1 - back % len(ids)]]

    def ask(self, kind, device, table, *args, request=None):
        """A request that is refused changes nothing, and so needs no judging."""
        token, after = self.token(device), self.world.copy()
        place = () if table is None else (table,)
        try:
            answer = request(after, token) if request else getattr(after, kind)(token, *place, *args)
        except TabiError:
            return None
        step = Step(kind, token, table, args, self.world, after, answer)
        self.world = after
        self.referee.judge(step)
        return step

    def act(self, device, table, action, *args):
        def request(world, token):
            world.act(token, table.id, action, *args)

        return self.ask(action.__name__, device, table.id, *args, request=request)

    @initialize(
        game=st.sampled_from(["ferry", *GAMES]),
        people=st.sampled_from([2, 3, 4]),
        seed=seeds,
        pace=st.sampled_from(["live", "live", "slow"]),
        connected=st.sets(devices, max_size=3),
    )
    def a_club_begins_a_game(self, game, people, seed, pace, connected):
        for device in range(1, DEVICES - 1):
            self.join_club(device)
        self.open_table(0, game, seed, pace, players=max(3, people))
        for device in range(1, people):
            self.join(device, 0)
        self.start(0, 0)
        self.world.connected = frozenset(map(self.token, connected))

    # People and devices

    @rule(device=devices, other=devices)
    def open_someone_elses_link(self, device, other):
        before, token = self.token(device), self.token(other)
        self.devices[device].append(token)
        self.ask("open_link", device, None, before)

    @rule(device=devices)
    def switch_person(self, device):
        self.devices[device].insert(0, self.devices[device].pop())

    @rule(device=devices, other=devices)
    def combine(self, device, other):
        self.ask("combine", device, None, self.token(other))

    @rule(device=devices, other=devices, back=tables)
    def adopt_with_someone_elses_link(self, device, other, back):
        self.ask("adopt", device, self.table(back).id, self.token(other))

    @rule(device=devices)
    def replace_link(self, device):
        self.token(device)
        if self.ask("replace_link", device, None, new := self.new_token()):
            self.devices[device].append(new)

    @rule(device=devices)
    def come_or_go(self, device):
        self.world.connected ^= {self.token(device)}

    # Tables

    @rule(device=devices, game=st.just("ferry"), seed=seeds, pace=st.just("live"))
    def open_table(self, device, game, seed, pace, players=3):
        def request(world, token):
            return world.open_table(token, setup_of(game, players), seed, pace=pace, clock=10)

        self.ask("open_table", device, None, request=request)

    @rule(device=devices, back=tables)
    def join(self, device, back):
        self.ask("join", device, self.table(back).id)

    @rule(device=devices, back=tables)
    def start(self, device, back):
        """With bots in the seats that are left."""
        for _ in range(self.table(back).seats.count(None)):
            self.act(device, self.table(back), actions.add_bot, "easy")
        self.act(device, self.table(back), actions.start)

    @rule(device=devices, back=tables, seat=seats)
    def free_a_seat(self, device, back, seat):
        self.act(device, self.table(back), actions.leave, seat)

    @rule(device=devices, back=tables, seat=seats, approver=devices, then=st.sampled_from(range(6)))
    def ask_for_a_seat(self, device, back, seat, approver, then):
        """Somebody agrees, and the newcomer may well try something at once."""
        if self.ask("claim", device, self.table(back).id, seat) and (claims := self.table(back).claims):
            self.ask("agree", approver, self.table(back).id, claims[-1].id)
        if then < 4:
            (self.resign, self.vote_to_end, self.say, self.take_a_hint)[then](device, back)

    @rule(device=devices, back=tables)
    def throw_out(self, device, back):
        self.act(device, self.table(back), actions.throw_out)

    @rule(device=devices, back=tables, seat=seats, bot=st.sampled_from(["easy", "easy", None]))
    def hand_over(self, device, back, seat, bot):
        """And vote, which is what a sore loser does it for."""
        self.act(device, table := self.table(back), actions.hand_over, seat, bot, *self.world.company(table))
        self.vote_to_end(device, back)

    @rule(device=devices, back=tables, agrees=st.sampled_from([True, True, True, False]))
    def vote_to_end(self, device, back, agrees=True):
        self.act(device, self.table(back), actions.vote, None, agrees, self.world.now)

    @rule(device=devices, back=tables, seat=seats)
    def nudge_and_vote_for_a_bot(self, device, back, seat):
        self.act(device, self.table(back), actions.nudge, seat, self.world.now)
        self.world.now += 30
        self.act(device, self.table(back), actions.vote, seat, True, self.world.now)

    @rule(device=devices, back=tables)
    def resign(self, device, back):
        self.act(device, self.table(back), actions.resign)

    @rule(device=devices, back=tables)
    def say(self, device, back):
        self.act(device, self.table(back), actions.say, "Hello")

    @rule(device=devices, back=tables)
    def take_a_hint(self, device, back):
        if (table := self.table(back)).find(self.world.key(self.token(device))) in table.to_act():
            self.ask("hint", device, table.id)

    @rule(device=devices, back=tables, hints=st.booleans())
    def switch_hints(self, device, back, hints):
        self.act(device, self.table(back), actions.adjust, None, hints, None)

    @rule(device=devices, back=tables, undoes=st.booleans())
    def take_a_turn(self, device, back, undoes):
        for _ in range(3):
            table = self.table(back)
            if (seat := table.find(self.world.key(self.token(device)))) in table.to_act():
                self.ask("move", device, table.id, str(table.state.moves(seat)[0]))
        self.world.now += 7
        if undoes and self.table(back).state:
            self.ask("move", device, self.table(back).id, TAKE_BACK)

    def play_out(self, table, seed):
        state, moves = table.state.copy(), []
        while state.result is None:
            legal = state.moves(seat := state.to_act()[0])
            moves.append(Moved(seat, str(legal[(seed + len(moves)) % len(legal)])))
            state.play(seat, moves[-1].move)
        nobody = self.new_person()
        before, self.world = self.world, self.world.copy()
        self.world.play_for_everyone(table.id, moves)
        self.referee.judge(Step("play_out", nobody, table.id, (), before, self.world))

    @rule(back=tables, seed=seeds, device=devices, guest=devices)
    def finish_and_play_again(self, back, seed, device, guest):
        if (table := self.table(back)).status == "playing":
            self.play_out(table, seed)
        if self.ask("next_game", device, table.id, seed):
            self.join(guest, 0)

    @rule(device=devices, finishes=st.booleans())
    def play_the_daily_challenge(self, device, finishes):
        def request(world, token):
            return world.open_table(token, setup_of("ferry", 1), 1, is_daily=True)

        table = self.ask("open_table", device, None, request=request).answer
        self.act(device, self.world.tables[table], actions.start)
        if finishes and self.world.tables[table].status == "playing":
            self.play_out(self.world.tables[table], 0)

    # The club

    def member(self, device):
        return member_of(self.world, self.token(device)) or 0

    @rule(device=devices)
    def join_club(self, device):
        self.ask("join_club", device, None)

    @rule(device=devices, other=devices, admin=st.booleans())
    def set_admin(self, device, other, admin):
        self.ask("set_admin", device, None, self.member(other), admin)

    @rule(device=st.just(0) | devices, other=devices, new_link=st.booleans())
    def remove_member(self, device, other, new_link):
        if member := self.member(other):
            self.ask("remove_member", device, None, member)
        if new_link:
            self.in_club(device, clubs.change_link, self.world.club.link, f"link {self.world.club.link}")

    def in_club(self, device, action, *args):
        self.ask(
            action.__name__, device, None, request=lambda world, token: world.in_club(token, action, *args)
        )

    @rule(device=devices, other=devices, leaves=st.booleans())
    def hand_the_club_over_or_leave(self, device, other, leaves):
        if leaves:
            self.in_club(device, clubs.leave)
        else:
            self.in_club(device, clubs.hand_over, self.member(other), False)

    @rule(device=devices, other=devices, confirmers=st.lists(devices, min_size=1, max_size=2))
    def ask_to_be_an_earlier_member(self, device, other, confirmers):
        pair = self.member(other), self.member(device)
        for each in (device, *confirmers):
            self.ask("confirm_merge", each, None, *pair)

    @rule(device=devices)
    def undo_merge(self, device):
        self.ask("undo_merge", device, None)

"""The rules for people, seats and results, judged from what a step changed and from a history of its own.

It asks `tabi.tables` what people can reach and see, and never whether something is allowed.
"""

from dataclasses import dataclass
from typing import Any

from tabi import Record
from tabi.engine import TAKE_BACK
from tabi.errors import TabiError
from tabi.tables import actions, view
from tabi.tables.clubs.results import players_at


class Broken(AssertionError):
    def __init__(self, rule, fault):
        super().__init__(f"Rule {rule}: {fault}")
        self.rule = rule


def require(holds, rule, fault):
    if not holds:
        raise Broken(rule, fault)


@dataclass
class Step:
    kind: str
    token: str
    table: str | None
    args: tuple
    before: Any
    after: Any
    answer: Any = None


def succeeds(request, *args):
    try:
        request(*args)
    except TabiError:
        return False
    return True


def seat_of(world, token, table_id):
    """The id of the seat's occupant, which stays the same when seats close up."""
    table = world.tables.get(table_id)
    at = table.find(world.key(token)) if table and succeeds(world.key, token) else None
    return None if at is None else table.seats[at].id


def member_of(world, token):
    found = succeeds(world.key, token) and world.club.find(world.key(token))
    return found.id if found else None


def lasting(table):
    """All of a table that its players would mind being changed for good, apart from the moves."""
    seats = [seat and (seat.id, seat.key, seat.resigned) for seat in table.seats]
    said = [line["text"] for line in view.chat(table, 0) if line["text"]]
    votes = {against: voters for against, voters in table.votes.items() if voters}
    return seats, said, votes, table.ended, table.state is None, table.hinted, table.hints, table.host_id


class Referee:
    def __init__(self):
        self.person = {}
        """Who each token that should still work stands for."""
        self.spent = set()
        self.owner = {}
        """Who sat down in each seat, by its table and its id."""
        self.let_in = {}
        """For each such seat, the others who were let in, and whether by its owner."""
        self.removed = set()
        self.wants_to_end = {}
        self.first_try = {}
        self.promised = {}
        """At a next table, who had each seat at the last one."""
        self.deadline = {}
        """When the clock would have run out for each seat's last move."""

    def tokens_of(self, person):
        return [token for token, whose in self.person.items() if whose == person]

    def judge(self, step):
        self._follow(step)
        for check in (
            self.opening_a_link_moves_nothing,
            self.seats_go_only_by_approval,
            self.memberships_go_only_by_approval,
            self.a_newcomer_does_nothing_for_good,
            self.the_resigned_and_the_removed_have_no_say,
            self.nobody_ends_a_game_alone,
            self.one_ranking,
            self.a_new_link_shuts_everyone_out,
            self.the_daily_challenge_is_hidden,
            self.the_next_game_keeps_its_places,
            self.undoing_wins_no_time,
            self.people_are_told,
        ):
            check(step)

    def _follow(self, step):
        """Note what was asked for and granted."""
        me = self.person[step.token]
        if step.kind == "combine":
            self._rename(self.person[step.args[0]], me)
        elif step.kind == "replace_link":
            for token in self.tokens_of(me):
                self.spent.add(token)
                del self.person[token]
            self.person[step.args[0]] = me
        elif step.kind == "join_club":
            self.removed.discard(me)
        elif step.kind == "remove_member":
            self.removed |= {p for t, p in self.person.items() if member_of(step.before, t) == step.args[0]}
        elif step.kind == "vote" and step.args[0] is None:
            seat = seat_of(step.before, step.token, step.table)
            self.wants_to_end[step.table, seat] = step.args[1]
        self.removed -= {
            p for t, p in self.person.items() if step.kind == "combine" and member_of(step.after, t)
        }
        self.me = me

    def _rename(self, old, new):
        def named(person):
            return new if person == old else person

        self.person = {token: named(person) for token, person in self.person.items()}
        self.owner = {seat: named(person) for seat, person in self.owner.items()}
        self.let_in = {seat: {named(p): by for p, by in some.items()} for seat, some in self.let_in.items()}
        self.removed = set(map(named, self.removed))
        self.promised = {seat: set(map(named, some)) for seat, some in self.promised.items()}
        tries, self.first_try = self.first_try, {}
        for person, table in tries.items():
            self.first_try.setdefault(named(person), table)

    def _is_connected(self, world, person):
        return not world.connected.isdisjoint(self.tokens_of(person))

    def _holdings(self, world):
        return {
            token: (member_of(world, token), [seat_of(world, token, table) for table in world.tables])
            for token in self.person
        }

    def opening_a_link_moves_nothing(self, step):
        if step.kind == "open_link":
            require(self._holdings(step.before) == self._holdings(step.after), 1, "a link moved something")

    def seats_go_only_by_approval(self, step):
        for table in step.after.tables.values():
            if table is step.before.tables.get(table.id):
                continue
            for token, person in self.person.items():
                had = {seat_of(step.before, each, table.id) for each in self.tokens_of(person)}
                has = seat_of(step.after, token, table.id)
                if (
                    has is not None
                    and has not in had
                    and not (step.kind == "replace_link" and person == self.me)
                ):
                    self._gained(step, table, has, person)
            for seat in table.seats if table.state else ():
                for token in self.tokens_of(self.owner.get((table.id, seat.id))):
                    require(seat_of(step.after, token, table.id) is not None, 2, "an owner lost their seat")

    def _gained(self, step, table, seat, person):
        owner = self.owner.get((table.id, seat))
        if owner is None:
            asked = person == self.me or step.kind == "agree"
            require(asked, 5, "someone was seated who never sat down")
            self.owner[table.id, seat] = person
        elif owner != person:
            require(step.kind in ("agree", "confirm_merge"), 2, "a seat was had with no approval")
            by_owner = self.me == owner or self.let_in.get((table.id, seat), {}).get(self.me, False)
            holder = self._holder_who_gave(step, table, seat) if step.kind == "confirm_merge" else owner
            is_hers = by_owner or self.me == holder
            require(is_hers or not self._is_connected(step.before, holder), 2, "a connected seat was given")
            self.let_in.setdefault((table.id, seat), {})[person] = by_owner and step.kind == "agree"
            token, tried = self.tokens_of(owner)[0], step.after.copy()
            told = [
                call.person for _, call in step.after.calls[len(step.before.calls) :] if call.kind == "given"
            ]
            require(step.after.key(token) in told, 2, "the owner of a seat was not told")
            if succeeds(tried.act, token, table.id, actions.throw_out):
                kept = seat_of(tried, self.tokens_of(person)[0], table.id)
                require(kept is None, 2, "the owner could not take a seat back")

    def _holder_who_gave(self, step, table, seat):
        return next(p for t, p in self.person.items() if member_of(step.before, t) == min(step.args))

    def memberships_go_only_by_approval(self, step):
        if step.after.club is step.before.club or step.kind in ("combine", "undo_merge", "replace_link"):
            return
        for token, owner in self.person.items():
            had = member_of(step.before, token)
            takers = {
                p for t, p in self.person.items() if had and p != owner and member_of(step.after, t) == had
            }
            if takers:
                require(step.kind == "confirm_merge", 2, "a membership was had with no approval")
                require(self.me not in takers, 2, "someone approved their own request for a membership")
                alone = self.me == owner or not self._is_connected(step.before, owner)
                require(alone, 2, "a connected member's membership was given")
                tried = step.after.copy()
                succeeds(tried.undo_merge, token)
                require(member_of(tried, token) == had, 2, "a member could not take their membership back")

    def a_newcomer_does_nothing_for_good(self, step):
        seat = (step.table, seat_of(step.before, step.token, step.table))
        if self.let_in.get(seat, {}).get(self.me, True) or self.owner[seat] == self.me or step.kind == "move":
            return
        undone = []
        for world in (step.before.copy(), step.after.copy()):
            succeeds(world.act, self.tokens_of(self.owner[seat])[0], step.table, actions.throw_out)
            undone.append(lasting(world.tables[step.table]))
        if step.kind != "hand_over" or not step.after.tables[step.table].votes:
            require(undone[0] == undone[1], 3, f"a newcomer's {step.kind} could not be undone")

    def the_resigned_and_the_removed_have_no_say(self, step):
        before, after = step.before.tables.get(step.table), step.after.tables.get(step.table)
        at = before.find(step.before.key(step.token)) if before else None
        if (
            at is not None
            and before.seats[at].resigned
            and step.kind not in ("say", "throw_out", "next_game")
        ):
            require(after is before, 4, f"a player who had resigned could {step.kind}")
        if self.me in self.removed and step.kind not in (
            "combine",
            "replace_link",
            "undo_merge",
            "remove_member",
        ):
            require(step.after.club == step.before.club, 4, f"a removed member could {step.kind}")
            if before and before.club and step.kind in ("join", "claim", "next_game"):
                require(after is before, 4, f"a removed member could {step.kind} at the club's table")
        for token, person in self.person.items():
            if person in self.removed and member_of(step.after, token):
                require(
                    step.after.club.keeper == member_of(step.after, token), 4, "a removed member got back in"
                )
                self.removed.discard(person)
            for table in step.after.tables.values() if person in self.removed else ():
                if table.club and table.status == "waiting" and step.kind != "combine":
                    was_listed = table.id in step.before.tables and step.kind != "remove_member"
                    require(
                        was_listed or not step.after.is_listed(token, table.id),
                        4,
                        "a removed member is invited",
                    )

    def nobody_ends_a_game_alone(self, step):
        before, after = step.before.tables.get(step.table), step.after.tables.get(step.table)
        if after is None or after is before or before.status != "playing":
            return
        still_in = [seat.id for seat in after.seats if seat.key and not seat.resigned]
        ayes = [seat for seat in still_in if self.wants_to_end.get((after.id, seat))]
        if after.ended:
            require(
                len(still_in) == 1 or 2 * len(ayes) > len(still_in), 5, "a game was ended without a majority"
            )
        elif after.status == "playing":
            require(len(ayes) < len(still_in), "on votes", "everyone wants to end, and the game goes on")
            if all(
                seat.id < after.version - len(after.moves) and not self._came_late(after, seat)
                for seat in after.seats
            ):
                require(
                    2 * len(ayes) <= len(still_in), "on votes", "a vote has a majority, and the game goes on"
                )

    def _came_late(self, table, seat):
        return any(getattr(notice.event, "key", None) == seat.key for notice in table.notices if seat.key)

    def one_ranking(self, step):
        table = step.after.tables.get(step.table)
        if (
            not (table and table.state and table.state.result)
            or step.before.tables[step.table].status == "over"
        ):
            return
        result = view.show(table, None)["result"]
        others = [at for at, seat in enumerate(table.seats) if not seat.resigned]
        require(set(result["winners"]) <= set(others), 6, "a player who resigned has won")
        if table.setup.game.name == "ferry":
            best = max(result["scores"][at] for at in others)
            require({result["scores"][at] for at in result["winners"]} == {best}, 6, "the best did not win")
        elsewhere = [
            view.summary(table, "")["result"]["winners"],
            [at for at, player in enumerate(players_at(table)) if player.won],
            list(Record.from_json(view.final_record(table).to_json()).replay().result.winners),
        ]
        require(
            elsewhere == [result["winners"]] * 3, 6, "the table, the list, the club and the record differ"
        )

    def a_new_link_shuts_everyone_out(self, step):
        require(not any(succeeds(step.after.key, token) for token in self.spent), 7, "a replaced token works")
        if step.kind != "replace_link":
            return
        new = step.args[0]
        for (table, seat), owner in self.owner.items():
            if owner == self.me and seat_of(step.before, step.token, table) == seat:
                holders = {p for t, p in self.person.items() if seat_of(step.after, t, table) == seat}
                require(holders == {self.me}, 7, "someone else kept a seat")
        if self.me not in self.removed and step.before.key(step.token) in step.before.club.by_key:
            was = step.before.club.by_key[step.before.key(step.token)].state
            now = step.after.club.by_key[step.after.key(new)].state
            require(now != "merged" and (was != "in" or now == "in"), 7, "someone else kept a membership")

    def the_daily_challenge_is_hidden(self, step):
        dailies = [table for table in step.after.tables.values() if table.daily and table.state]
        for table in dailies:
            for token, person in self.person.items():
                if seat_of(step.after, token, table.id):
                    self.first_try.setdefault(person, table.id)
        for table in dailies:
            for token, person in self.person.items():
                first = self.first_try.get(person)
                is_own = first == table.id or seat_of(step.after, token, table.id)
                may = is_own or (first and step.after.tables[first].status == "over")
                require(
                    may or not succeeds(step.after.visit, token, table.id), 8, "a daily challenge was shown"
                )

    def the_next_game_keeps_its_places(self, step):
        if step.kind == "next_game":
            old, new = step.before.tables[step.table], step.after.tables[step.answer]
            game = new.setup.game
            require(game.revision == game.latest_revision, "on the next game", "it has old rules")
            require(game.options == old.setup.game.options, "on the next game", "its options changed")
            key = step.after.key(step.token)
            require(new.find(key) == old.find(key), "on the next game", "its host changed seats")
            for at, seat in enumerate(old.seats):
                holders = {p for t, p in self.person.items() if seat_of(step.before, t, old.id) == seat.id}
                if holders and self.removed.isdisjoint(holders):
                    self.promised[new.id, at] = holders
        elif step.kind in ("leave", "remove_member", "combine", "agree", "confirm_merge", "undo_merge"):
            self.promised = {}
        elif step.kind == "join":
            at = step.after.tables[step.table].find(step.after.key(step.token))
            require(
                self.me in self.promised.get((step.table, at), {self.me}),
                "on the next game",
                "a stranger sat",
            )

    def undoing_wins_no_time(self, step):
        if step.kind != "move":
            return
        before, after = step.before.tables[step.table], step.after.tables[step.table]
        at = before.find(step.before.key(step.token))
        if at in before.deadlines():
            self.deadline[step.table, at] = before.deadlines()[at]
        if step.args[0] == TAKE_BACK and (step.table, at) in self.deadline and at in after.deadlines():
            require(after.deadlines()[at] <= self.deadline[step.table, at], "on clocks", "an undo won time")

    def people_are_told(self, step):
        for table in step.after.tables.values():
            before = step.before.tables.get(table.id)
            if before and table.pace == "slow" and table.state and table.status == "over" != before.status:
                told = {
                    call.person for at, call in step.after.calls[len(step.before.calls) :] if at == table.id
                }
                require(
                    {seat.key for seat in table.seats if seat.key} <= told,
                    "on news",
                    "an ending was not told",
                )
            if table.status == "waiting" and table is not before and None not in table.seats:
                for token, person in self.person.items():
                    may_sit = seat_of(step.after, token, table.id) or succeeds(
                        step.after.copy().join, token, table.id
                    )
                    listed = step.after.is_listed(token, table.id)
                    require(
                        may_sit or not listed or person in self.removed, "on news", "a full table invites"
                    )

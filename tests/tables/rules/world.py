"""A server in memory, with one club: `tabi.tables` joined up as the routes join it, and nothing else."""

from dataclasses import dataclass, field, replace

from tabi.tables import actions, calls, daily, people, view
from tabi.tables.actions import consequences
from tabi.tables.clubs import club as clubs
from tabi.tables.clubs import merging
from tabi.tables.ids import digest
from tabi.tables.refusals import Refusal
from tabi.tables.table import Table

DAY = "2026-01-01"


@dataclass
class World:
    club: clubs.Club
    tables: dict = field(default_factory=dict)
    people: dict = field(default_factory=dict)
    tries: dict = field(default_factory=dict)
    """The table of each key's first try."""
    connected: frozenset = frozenset()
    """The tokens whose pages are open, at the club and at all of their tables."""
    calls: tuple = ()
    """Every push so far, with its table."""
    now: float = 1000

    def copy(self):
        return replace(self, tables=dict(self.tables), people=dict(self.people), tries=dict(self.tries))

    # People

    def key(self, token):
        return people.key_for(self.people.values(), digest(token))

    def keys_here(self):
        return {people.find_key(self.people.values(), digest(token)) for token in self.connected} - {None}

    def open_link(self, token, using_before):
        self.key(token)

    def replace_link(self, token, new):
        key = self.key(token)
        self.club = merging.take_back(self.club, key)
        self._everywhere(consequences.shut_out_others, key)
        self._keep(people.replace_link(self.people.values(), digest(token), digest(new), False))

    def combine(self, token, other):
        new, old = self.key(token), self.key(other)
        if any(consequences.are_rivals(table, old, new) for table in self.tables.values()):
            raise Refusal("different_people", "")
        self._keep(people.combine(self.people.values(), digest(token), digest(other)))
        if old != new:
            self.club = merging.combine(self.club, old, new)
            if theirs := [self.tries.pop(key) for key in list(self.tries) if key in (old, new)]:
                self.tries[new] = theirs[0]
            self._everywhere(consequences.merge_people, old, new)

    def adopt(self, token, table, other):
        self._store(table, actions.adopt(self.tables[table], self.key(other), self.key(token)))

    def _keep(self, rows):
        self.people |= {row.key: row for row in rows}

    # Tables

    def _store(self, table_id, events):
        if events:
            before = self.tables.get(table_id)
            events = (before or Table.build(table_id, events[:1])).timed(events, self.now)
            after = self.tables[table_id] = before.after(events) if before else Table.build(table_id, events)
            self.calls += tuple((table_id, call) for call in calls.calls_for(before, after, events))
            self._note_tries(after)
        return table_id

    def _note_tries(self, table):
        for key in daily.players_of(table):
            self.tries.setdefault(key, table.id)

    def _everywhere(self, consequence, *keys, club_only=False):
        for table in list(self.tables.values()):
            if not club_only or (table.club and table.status != "over"):
                self._store(table.id, consequence(table, *keys))

    def _first_try(self, key):
        first = self.tries.get(key)
        return first and daily.FirstTry(first, self.tables[first].status == "over")

    def visit(self, token, table_id):
        table, key = self.tables[table_id], self.key(token)
        if daily.day_of(table):
            daily.check_may_see(table, key, self._first_try(key))
        return table, key

    def _visit_as_guest(self, token, table_id):
        table, key = self.visit(token, table_id)
        if table.club:
            self.club.require_not_removed(key)
        return table, key

    def company(self, table):
        return {table.find(key) for key in self.keys_here()} - {None}, {}, self.now

    def is_listed(self, token, table):
        return view.is_listed(self.tables[table], self.key(token))

    def open_table(self, token, setup, seed, is_daily=False, **timing):
        key = self.key(token)
        if is_daily and (first := self._first_try(key)) and not first.ended:
            return first.table
        club = self.club.id if self.club.find(key) else None
        events = actions.open_table(
            setup, seed, token, key, daily=DAY if is_daily else None, club=club, **timing
        )
        invited = clubs.invite_members(self.club, key) if club and not is_daily else []
        return self._store(f"table {len(self.tables)}", events + invited)

    def act(self, token, table_id, action, *args):
        """One of `actions` that takes the table and the asker's key first."""
        table, key = self.visit(token, table_id)
        self._store(table_id, action(table, key, *args))

    def join(self, token, table_id):
        table, key = self._visit_as_guest(token, table_id)
        self._store(table_id, actions.join(table, token, key))

    def claim(self, token, table_id, seat):
        table, key = self._visit_as_guest(token, table_id)
        self._store(table_id, actions.claim(table, key, seat, token))

    def agree(self, token, table_id, claim):
        self.act(token, table_id, actions.agree_to_claim, claim, *self.company(self.tables[table_id]))

    def move(self, token, table_id, move):
        table, key = self.visit(token, table_id)
        seat = table.player(key)
        self._store(table_id, actions.move(table, seat, table.numbers[seat], move))

    def hint(self, token, table_id):
        self.act(token, table_id, actions.note_hint)

    def play_for_everyone(self, table_id, events):
        self._store(table_id, events)

    def next_game(self, token, table_id, seed):
        table, key = self._visit_as_guest(token, table_id)
        new, game = f"table {len(self.tables)}", type(table.setup.game)
        proposed = actions.propose(table, key, new, game.name)
        removed = self.club.removed if table.club else ()
        self._store(new, actions.open_next(table, key, actions.next_setup(table, game), seed, removed))
        self._store(table_id, proposed)
        return new

    # The club

    def in_club(self, token, action, *args):
        self.club = action(self.club, self.key(token), *args)

    def join_club(self, token):
        self.club = clubs.join(self.club, self.club.link, self.key(token), token)

    def remove_member(self, token, member):
        self.in_club(token, clubs.remove, member)
        for key in self.club.removed:
            if self.club.credited[key].id == member:
                self._everywhere(consequences.expel, key, club_only=True)

    def set_admin(self, token, member, admin):
        self.in_club(token, clubs.set_admin, member, admin)

    def confirm_merge(self, token, member, now):
        here = {found.id for key in self.keys_here() if (found := self.club.find(key))}
        self.in_club(token, merging.confirm, member, now, here)
        if keys := merging.keys_of(self.club, max(member, now)):
            self._everywhere(consequences.let_member_in, *keys, club_only=True)

    def undo_merge(self, token):
        """From the old device, which finds the merge in its list of clubs."""
        key = self.key(token)
        if (mine := self.club.by_key.get(key)) and mine.merge:
            self.club = merging.undo(self.club, key, mine.id)
            self._everywhere(consequences.shut_out_others, key, club_only=True)

"""For the physical games: an owner's own cards, and a scorepad that several phones fill in."""

from typing import Annotated, TypedDict

from tabi.api.call import Call
from tabi.api.community import CardRow, ClubLibrary, Scorepad
from tabi.api.fields import Done, Id, Invitation, Origin
from tabi.api.operation import operation
from tabi.api.shapes import Rule
from tabi.engine.installed import find_game

MAX_COLUMN = 16_000
Rows = Annotated[list[CardRow], Rule(maxItems=100)]
ColumnId = Annotated[str, Rule(pattern="^[a-z0-9]{1,20}$")]


class Library(TypedDict):
    cards: list[CardRow]
    shared_with: list[str]
    from_clubs: list[ClubLibrary]


class Cards(TypedDict):
    cards: list[CardRow]


class NewScorepad(TypedDict):
    scorepad: str


async def _library(call: Call, game: str) -> Library:
    libraries = call.community.libraries
    return {
        "cards": await libraries.cards(call.person, game),
        "shared_with": await libraries.shared_with(call.person, game),
        "from_clubs": await libraries.from_clubs(call.person, game),
    }


@operation("GET /me/cards/{game}", "person")
async def my_cards(call: Call, game: str) -> Library:
    """Get your own cards for a game, the clubs that you share them with, and those shared with you."""
    return await _library(call, find_game(game).name)


@operation("PATCH /me/cards/{game}", "person")
async def change_cards(call: Call, game: str, remove: Rows, add: Rows) -> Library:
    """Remove some of your own cards, and then add some. Each is a row of the game's content file."""
    game, libraries = find_game(game).name, call.community.libraries
    if add and not await libraries.cards(call.person, game):
        call.request.count("rare")
    await libraries.change(call.person, game, remove, add)
    return await _library(call, game)


@operation("PUT /clubs/{club}/cards/{game}", "person")
async def share_cards(call: Call, club: str, game: str, shared: bool) -> Done:
    """Let the club's members pick from your own cards, or stop that."""
    found = await call.own_club(club)
    await call.community.libraries.share(call.person, find_game(game).name, found.id, shared)
    return {}


@operation("POST /scorepads", "person", makes=True)
async def new_scorepad(call: Call, game: str) -> NewScorepad:
    """Start a shared scorepad. Anyone who knows its id can read it and add a column."""
    call.request.count("rare")
    made = call.host.chance.table_id(call.once)
    await call.community.scorepads.create(made, find_game(game).name, call.person)
    return {"scorepad": made}


@operation("GET /scorepads/{scorepad}", "person")
async def get_scorepad(call: Call, scorepad: Id) -> Scorepad:
    """Get a scorepad's columns, in the order in which they were added."""
    return await call.community.scorepads.read(scorepad, call.person)


@operation("GET /scorepads/{scorepad}/cards", "person")
async def get_scorepad_cards(call: Call, scorepad: Id) -> Cards:
    """Get the own cards of whoever started the scorepad."""
    game, owner = await call.community.scorepads.origin(scorepad)
    return {"cards": await call.community.libraries.cards(owner, game)}


@operation("GET /scorepads/{scorepad}/invite", "person")
async def get_scorepad_invite(call: Call, scorepad: Id, origin: Origin) -> Invitation:
    """Get the scorepad's link and its QR code."""
    game, _ = await call.community.scorepads.origin(scorepad)
    return call.request.invitation(origin, f"/games/{game}/scorer.html#pad={scorepad}")


@operation("PUT /scorepads/{scorepad}/columns/{column}", "person")
async def put_column(
    call: Call, scorepad: Id, column: ColumnId, entry: Annotated[str, Rule(maxLength=MAX_COLUMN)]
) -> Scorepad:
    """Add a column, or replace one that you added. The `entry` is any text that the game's page reads."""
    game, _ = await call.community.scorepads.origin(scorepad)
    most = find_game(game).player_counts[-1]
    await call.community.scorepads.write(scorepad, column, call.person, entry, most)
    return await call.community.scorepads.read(scorepad, call.person)


@operation("DELETE /scorepads/{scorepad}/columns/{column}", "person")
async def delete_column(call: Call, scorepad: Id, column: ColumnId) -> Scorepad:
    """Remove a column that you added. Whoever started the scorepad can remove any."""
    await call.community.scorepads.delete(scorepad, column, call.person)
    return await call.community.scorepads.read(scorepad, call.person)

"""Testing and changing a designer's cards."""

from typing import Annotated, Any

from tabi.api import designing
from tabi.api.call import Call
from tabi.api.designing import MOST_CARDS, Design, Explained, Tested
from tabi.api.operation import operation
from tabi.api.operations.games import named_game
from tabi.api.shapes import Rule
from tabi.api.written import Written

Digest = Annotated[str, Rule(pattern="^[0-9a-f]{64}$")]
Own = Annotated[int, Rule(minimum=1, maximum=MOST_CARDS)]


@operation("GET /games/{game}/columns", "public")
async def get_columns(call: Call, game: str) -> list[Explained]:
    """Get what each column of a game's file of cards means, in English."""
    return designing.columns(named_game(call, game))


@operation("POST /games/{game}/designs", "public", seconds=90)
async def design(
    call: Call, game: str, upload: Digest, own: Own, changes: dict[str, dict[str, str]] | None = None
) -> Written[Design]:
    """Get the last `own` cards of an upload. `changes` has new cells by row, and gives a new upload."""
    rules, store = named_game(call, game), call.host.tables.store
    if changes:
        call.request.count("uploads")
    digest, text, answer = await call.host.jobs.run(
        "files", designing.design, rules, await store.upload(upload), own, changes or {}, call.code
    )
    if changes:
        await store.keep_upload(digest, text, {})
    return answer


@operation("POST /games/{game}/tests", "public", takes="file", seconds=90)
async def test_cards(call: Call, game: str, upload: Digest, own: Own) -> Written[Tested]:
    """Have bots test an upload's cards for two seconds. The body is empty, or the last answer's `runs`."""
    rules, text = named_game(call, game), await call.host.tables.store.upload(upload)
    sent = await call.request.file("")
    answer: Written[Any] = await call.host.jobs.run("lab", designing.test, rules, text, own, sent, call.code)
    return answer

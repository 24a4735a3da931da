"""Options as a command line gives them."""

from collections.abc import Iterable

from tabi.content import fold
from tabi.errors import TabiError, quote
from tabi.words import msg


def option_pairs(given: Iterable[str] | None) -> dict[str, str]:
    """Each `KEY=VALUE` as a name and its value, which the game's own option then reads."""
    options = {}
    for pair in given or ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise TabiError(msg("{pair} is not an option. Write it as KEY=VALUE.", pair=quote(pair)))
        options[fold(key).replace("-", "_")] = value.strip()
    return options

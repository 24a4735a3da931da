"""The ways in which the server says no."""

from tabi.errors import TabiError


class Refusal(TabiError):
    """A request that changes nothing, with its HTTP status and a sentence."""

    def __init__(self, status: int, sentence: str, wait: int | None = None) -> None:
        super().__init__(status, sentence)
        self.status, self.sentence = status, sentence
        self.wait = wait
        """Seconds after which the same request may succeed."""

    @property
    def message(self) -> str:
        return self.sentence

    def __str__(self) -> str:
        return self.sentence


class StorageError(TabiError):
    """The database failed. The message is for the host; players get a general one."""


class Conflict(StorageError):
    """The database differs: another server wrote first, or the table has gone back or was pruned."""


def no_such_table() -> Refusal:
    return Refusal(404, "There is no such table. Check the link.")

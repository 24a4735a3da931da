"""The ways in which a database fails."""

from tabi.errors import TabiError


class StorageError(TabiError):
    """The database failed. The message is for the host; players get a general one."""


class Conflict(StorageError):
    """The database differs: another server wrote first, or the table has gone back or was pruned."""

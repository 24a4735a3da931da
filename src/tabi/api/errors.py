"""The ways in which storage fails."""

from tabi.errors import TabiError


class StorageError(TabiError):
    """The message is for the host. Players get a general one."""


class Conflict(StorageError):
    """Another server or tab wrote first, or the table has gone back or was pruned."""

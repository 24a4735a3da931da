"""A table as pure logic. It reads no clock, file or network, and whoever calls it brings all chance.

`actions` turns a request into events, `Table.after` turns events into the next table, and `view` gives what
each seat is shown. Whoever hosts tables stores the events, and runs `advice` and `bot_turns` where it likes.
"""

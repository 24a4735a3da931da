"""Only the process that servers are forked from imports this."""

from bench.serving.warm import warm_up

warm_up()

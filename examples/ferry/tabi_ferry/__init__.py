"""Last Ferry. Everyone secretly sends one bag to the quay, and then a die says how much the ferry holds.

Bags go aboard lightest first, until one does not fit, and each scores its weight.
"""

from tabi_ferry.game import Ferry

__all__ = ["Ferry"]

from collections import Counter

from tabi.engine import Rng


def test_the_generator_is_splitmix64():
    rng = Rng(1234567)
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [rng.below(1 << 64) for _ in published] == published


def test_a_shuffle_reaches_every_order_about_equally():
    rng, orders = Rng(1), Counter()
    for _ in range(6000):
        items = [1, 2, 3]
        rng.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < seen < 1100 for seen in orders.values())

import zlib
from struct import pack

import pytest

from tabi.bots import network
from tabi.bots.network import INT32, ON, SCALE, Inputs, Layer, Network, within
from tabi.games.jalan.bots import master as jalan
from tabi.games.jalan.bots import master_features as jalan_features
from tabi.games.japan.bots import master_features as japan_features
from tabi.games.japan.bots import master_judge as japan
from tabi.games.lockdown.bots import master as lockdown
from tabi.games.lockdown.bots import master_features as lockdown_features


def test_a_sum_below_zero_leaves_the_next_units_sum_alone():
    layer = Layer([-5, 0, 7, 32767, -32768, 1], units=3, lane=INT32)
    assert layer.sums([(0, 2)]) == (-10, 0, 14)
    assert layer.sums([(0, 1), (1, -3)]) == (-98306, 98304, 4)


def test_a_network_worked_by_hand():
    first, second, last = [1, 2, -3, 1], [1, 1, -1, 0.5], [5, 4]
    weights = [round(weight * SCALE) for weight in first + second + last]
    worked = Network(zlib.compress(pack("<13h", 2, 2, 2, *weights)))
    # The layers hold (1, 2) and (-1, 2), and then (-2, 3) and (-3, 1.5).
    assert worked.value([(0, ON)]) == 1 - 1 + 4 * 2
    assert worked.value([(0, ON), (1, ON)]) == -2 - 3 + 4 * 1.5
    assert worked.chance([]) == 0.5


def test_each_cell_of_each_table_is_an_input_of_its_own():
    inputs = Inputs()
    assert (inputs.table(2), inputs.table(2, 3), inputs.count) == ((0, 1), ((2, 3, 4), (5, 6, 7)), 8)
    assert [within(number, 2) for number in (-9, -2, 0, 2, 9)] == [0, 0, 2, 4, 4]


@pytest.mark.parametrize(
    ("bot", "features"), [(japan, japan_features), (jalan, jalan_features), (lockdown, lockdown_features)]
)
def test_the_weights_are_small_and_fit_the_features(bot, features):
    assert network.load(bot.WEIGHTS_FILE).inputs == features.INPUTS.count
    assert bot.WEIGHTS_FILE.stat().st_size < 150_000

import json

from tabi.server.serialise import to_json
from tabi.words import language, msg


def test_a_game_may_hold_numbers_of_any_size_and_use_them_as_keys():
    data = {"seen": 2**70, 3: msg("Close")}
    assert json.loads(to_json(data)) == {"seen": 2**70, "3": "Close"}
    assert json.loads(to_json(data, language("ja"))) == {"seen": 2**70, "3": "閉じる"}

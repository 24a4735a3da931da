import json

from tabi.server.serialise import to_json
from tabi.words import language, msg


def test_messages_are_said_wherever_they_stand_and_other_text_is_left():
    over, asked = msg("The game is over."), language("id")
    assert (said := asked.say(over)) != "The game is over."
    assert json.loads(to_json([{"a": (over, "The game is over.")}], asked)) == [
        {"a": [said, "The game is over."]}
    ]
    assert json.loads(to_json({1: over}, asked)) == {"1": said}

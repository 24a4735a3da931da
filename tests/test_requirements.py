"""The pinned versions that `make play` installs."""

from pathlib import Path

import pytest
from packaging.requirements import Requirement

PINS = (Path(__file__).parents[1] / "requirements" / "play.txt").read_text().splitlines()


@pytest.mark.parametrize(("machine", "held_back"), [("x86_64", True), ("arm64", False)])
def test_only_intel_macs_get_the_last_cryptography_that_has_a_wheel_for_them(machine, held_back):
    mac = {"sys_platform": "darwin", "platform_machine": machine}
    [pin] = [pin for pin in map(Requirement, PINS) if pin.name == "cryptography" and pin.marker.evaluate(mac)]
    assert pin.specifier.contains("48.0.1") == held_back

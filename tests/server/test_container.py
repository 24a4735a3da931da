"""What the Dockerfile runs, run without a container."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from tests.server.harness import Server

DOCKERFILE = (Path(__file__).parents[2] / "Dockerfile").read_text("utf-8")


def test_the_health_check_passes_only_while_the_server_answers(tmp_path):
    _, *arguments = json.loads(re.search(r"^HEALTHCHECK .*CMD (.*)", DOCKERFILE, re.M)[1])

    def is_healthy():
        env = os.environ | {"TABI_PORT": str(server.port)}
        return (
            subprocess.run([sys.executable, *arguments], env=env, capture_output=True, check=False).returncode
            == 0
        )

    with Server(tmp_path, "--public-url", "https://example.org/tabi/") as server:
        assert is_healthy()
    assert not is_healthy()

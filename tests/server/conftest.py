from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.server.harness import QUICK, Server


@pytest.fixture(scope="session")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """Shared, so a test must not stop it or count its tables."""
    with Server(tmp_path_factory.mktemp("server"), *QUICK) as running:
        yield running
    assert '"traceback"' not in running.log()


@pytest.fixture
def own(tmp_path: Path) -> Iterator[Server]:
    """A server that the test may kill."""
    with Server(tmp_path, *QUICK) as running:
        yield running


@pytest.fixture(scope="session")
def polyglot(tmp_path_factory: pytest.TempPathFactory, made_up_locales: dict[str, str]) -> Iterator[Server]:
    """A shared server that also speaks the made-up language."""
    with Server(tmp_path_factory.mktemp("polyglot"), *QUICK, env=made_up_locales) as running:
        yield running
    assert '"traceback"' not in running.log()

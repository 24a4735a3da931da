import pytest

from tests.server.harness import QUICK, Server
from tests.server.in_process import InABrowser, InProcess


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so a test must not stop it, skip its time or count its tables."""
    with InProcess(tmp_path_factory.mktemp("server"), *QUICK) as running:
        yield running
    assert '"traceback"' not in running.log()


@pytest.fixture(params=["server", "site"])
def host(request, tmp_path):
    """Each of the two that serve the operations."""
    if request.param == "server":
        yield request.getfixturevalue("server")
    else:
        with InABrowser(tmp_path) as site:
            yield site


@pytest.fixture
def own(tmp_path):
    """A server that the test may restart, and whose time it may skip."""
    with InProcess(tmp_path, *QUICK) as running:
        yield running


@pytest.fixture
def apart(tmp_path):
    """`tabi serve` in a process of its own, with real workers. The test may kill it."""
    with Server(tmp_path, *QUICK) as running:
        yield running


@pytest.fixture(scope="session")
def polyglot(tmp_path_factory, made_up_locales):
    """A shared server that also speaks the made-up language."""
    with Server(tmp_path_factory.mktemp("polyglot"), *QUICK, env=made_up_locales) as running:
        yield running
    assert '"traceback"' not in running.log()

import gc
import os

import pytest

from tabi.words import language
from tests import made_up

os.environ["LANGUAGE"] = "en"  # `tabi play` would follow the locale of whoever runs the tests.


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    """`tabi compare` keeps games in the user's cache folder."""
    os.environ["TABI_CACHE"] = str(tmp_path_factory.mktemp("cache"))


def pytest_collection_finish():
    """Collect garbage seldom, and never among the imports. It took a tenth of the time of whole games."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def made_up_locales(tmp_path_factory):
    """The environment in which a Tabi speaks the made-up language."""
    return made_up.install(tmp_path_factory.mktemp("locales"))


@pytest.fixture
def greek(made_up_locales, monkeypatch):
    """The made-up language itself."""
    monkeypatch.setenv("TABI_LOCALES", made_up_locales["TABI_LOCALES"])
    return language(made_up.CODE)

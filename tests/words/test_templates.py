"""The catalogs' templates hold the messages of the source."""

from pathlib import Path

import pytest

from tabi.words.extract import TEMPLATE, template

ROOT = Path(__file__).parents[2]
PACKAGES = sorted(
    file.parents[1] for folder in ("src", "examples") for file in (ROOT / folder).rglob(TEMPLATE.name)
)


@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)
def test_each_template_is_current(package):
    assert (package / TEMPLATE).read_text(encoding="utf-8") == template(package), "Run `make generated`."

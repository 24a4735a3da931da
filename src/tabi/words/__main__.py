"""`python -m tabi.words PACKAGE ...` writes each package's `locales/messages.pot`."""

import sys
from pathlib import Path

from tabi.words.extract import TEMPLATE, template

if __name__ == "__main__":
    if not sys.argv[1:] or not all(Path(name).is_dir() for name in sys.argv[1:]):
        sys.exit("Give the folder of each package: python -m tabi.words PACKAGE ...")
    for package in map(Path, sys.argv[1:]):
        (package / TEMPLATE).parent.mkdir(exist_ok=True)
        (package / TEMPLATE).write_text(template(package), encoding="utf-8", newline="\n")

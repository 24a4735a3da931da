"""The Python that a site runs, as archives which its worker unpacks into one folder."""

import gzip
import io
import json
import zipfile
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution, entry_points
from importlib.util import find_spec
from pathlib import Path

from tabi.engine.installed import games
from tabi.words.language import read_translations

NOT_IN_A_BROWSER = {"adapters", "cli", "hosting", "printing", "server", "testing", "web"}
WORKBOOK_READERS = ("openpyxl", "et_xmlfile", "defusedxml")


def packed(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each name and size, and then the files, all gzipped. A browser unpacks that
    far sooner than Python unpacks a zip. The same files give the same bytes, and so the same address."""
    names = sorted(files)
    index = json.dumps([(name, len(files[name])) for name in names]).encode()
    return gzip.compress(b"".join([index, b"\n", *map(files.__getitem__, names)]), mtime=0)


def zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(written := io.BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)
    return written.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _entries() -> dict[str, str]:
    return {entry.name: entry.value for entry in entry_points(group="tabi.games") if entry.name in games()}


def _package(name: str) -> Iterator[tuple[str, Path]]:
    spec = find_spec(name)
    assert spec and spec.origin
    top = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
    for file in top.rglob("*") if top.is_dir() else [top]:
        inside = file.relative_to(top.parent)
        if file.is_file() and not any(part.startswith((".", "__pycache__")) for part in inside.parts):
            yield inside.as_posix(), file


def _sources() -> Iterator[tuple[str, Path]]:
    """Tabi's files, and those of the packages that bring games."""
    pages = [game.page for game in games().values() if game.page]
    for package in {"tabi", *(value.replace(":", ".").split(".")[0] for value in _entries().values())}:
        for name, file in _package(package):
            unused = package == "tabi" and name.split("/")[1] in NOT_IN_A_BROWSER
            if not unused and not any(page in file.parents for page in pages):
                yield name, file


def code() -> dict[str, bytes]:
    files = {name: file.read_bytes() for name, file in _sources() if file.suffix not in (".po", ".pot")}
    listed = "".join(f"{name} = {value}\n" for name, value in _entries().items())
    files["site-0.dist-info/METADATA"] = b"Name: site\nVersion: 0\n"
    files["site-0.dist-info/entry_points.txt"] = f"[tabi.games]\n{listed}".encode()
    return files


def words(code: str) -> bytes:
    """One language's catalogs, read already, since a site has no Babel."""
    catalogs = ((name, file) for name, file in _sources() if file.name == f"{code}.po")
    return packed(
        {
            f"{name.removesuffix('.po')}.json": json.dumps(
                read_translations(file), ensure_ascii=False
            ).encode()
            for name, file in catalogs
        }
    )


def workbook_readers() -> bytes:
    """Fetched when somebody first chooses a file. Each comes with its licence."""
    files = {name: file.read_bytes() for reader in WORKBOOK_READERS for name, file in _package(reader)}
    for reader in WORKBOOK_READERS:
        licences = (file for file in distribution(reader).files or () if "LICEN" in file.name)
        files |= {f"{reader}/{file.name}": file.read_binary() for file in licences}
    return packed(files)

"""A zip of pictures, with or without its sheet. Nothing is unpacked to disk, so a name is only a name."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import PurePosixPath

from tabi.content.files import MAX_BYTES, TOO_LARGE, Upload
from tabi.content.pictures import Darkroom, picture_id
from tabi.content.sheet import PICTURE, PICTURE_ID, Fault, Layout, Row, Sheet, fold, tidy
from tabi.errors import TabiError, quote, suggest
from tabi.words import commas, msg, sentences

MAX_ENTRIES = 1000
MAX_UNZIPPED = 40 * 1024 * 1024
MAX_PICTURE_BYTES = 20 * 1024 * 1024
MAX_PICTURES = 200
MAX_SHEETS = 10
SHEETS = (".csv", ".tsv", ".txt", ".xlsx")
READABLE = (".png", ".jpg", ".jpeg")
IMAGES = (*READABLE, ".gif", ".webp", ".heic", ".avif", ".bmp", ".svg", ".tif", ".tiff")
"""The others are known so that they can be refused by name."""
_UNICODE_NAME = 0x800


def _path(member: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(tidy(member.filename).replace("\\", "/"))


def _readable(paths: list[PurePosixPath]) -> list[PurePosixPath]:
    """A PNG or JPEG comes before the drawing that it was exported from."""
    return [path for path in paths if path.suffix.lower() in READABLE] or paths


class Bundle:
    def __init__(self, file: Upload, archive: zipfile.ZipFile) -> None:
        self.file, self._archive = file, archive
        members = archive.infolist()
        if len(members) > MAX_ENTRIES:
            raise file.error(msg("The limit for a zip is {most:,} files.", most=MAX_ENTRIES))
        if sum(member.file_size for member in members) > MAX_UNZIPPED:
            raise file.error(msg("The limit for a zip is {most} MB once unzipped.", most=MAX_UNZIPPED >> 20))
        self._paths = [
            path
            for path in map(_path, members)
            if not path.name.startswith((".", "~$")) and "__MACOSX" not in path.parts
        ]
        """With any repeats, since a zip can hold two files of one name."""
        self._members = {_path(member): member for member in members}
        self._images = [path for path in self._paths if path.suffix.lower() in IMAGES]

    @classmethod
    def open(cls, file: Upload) -> "Bundle | None":
        """None for any other file. A workbook is a zip too."""
        if not file.data.startswith(b"PK"):
            return None
        try:
            archive = zipfile.ZipFile(io.BytesIO(file.data))
        except Exception:  # zipfile has several errors for a damaged file.
            if fold(file.name).endswith(".zip"):
                raise file.error(msg("This zip file cannot be read. Create it again.")) from None
            return None
        names = archive.namelist()
        is_workbook = any(name in ("[Content_Types].xml", "mimetype") or name[:3] == "xl/" for name in names)
        return None if is_workbook else cls(file, archive)

    def _read(self, path: PurePosixPath, limit: int, too_large: str) -> bytes:
        member = self._members[path]
        if member.file_size > limit:
            raise TabiError(too_large)
        # Only these two methods, and a read of a stated size, never inflate more than was declared.
        if member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            with suppress(Exception), self._archive.open(member) as inner:
                return inner.read(member.file_size)
        raise TabiError(
            msg("This zip file cannot be opened. Create it again with the default settings and no password.")
        )

    def sheets(self) -> Iterator[Upload]:
        paths = [path for path in self._paths if path.suffix.lower() in SHEETS]
        if not paths:
            raise self.file.error(
                msg(
                    "This zip contains no CSV or xlsx file. Add your spreadsheet to it, along with "
                    "the pictures."
                )
            )
        if len(paths) > MAX_SHEETS:
            raise self.file.error(
                msg(
                    "This zip contains more than one spreadsheet. Keep only the one that you want to "
                    "play with."
                )
            )
        for path in paths:
            name = f"{self.file.name[:58]}/{path.name[-60:]}"
            try:
                data = self._read(path, MAX_BYTES, TOO_LARGE)
            except TabiError as error:
                raise Upload(name, b"").error(error.message) from None
            yield Upload(name, data)

    def _named(self, name: str) -> list[PurePosixPath]:
        """By the end of its path, with or without its suffix."""
        wanted = "/" + fold(name).replace("\\", "/").removeprefix("./")
        return [path for path in self._images if f"/{fold(str(path))}".endswith(wanted)] or [
            path for path in self._images if f"/{fold(str(path.with_suffix('')))}".endswith(wanted)
        ]

    def illustrate(self, sheet: Sheet, layout: Layout) -> list[PurePosixPath]:
        """Give each row the picture that it names, or else one that has its name. Returns those left over."""
        stems: dict[str, list[PurePosixPath]] = {}
        for path in self._images:
            stems.setdefault(fold(path.stem), []).append(path)
        named = {
            name: _readable(self._named(name))
            for name in list({row[PICTURE]: 0 for row in sheet.rows})[:MAX_ENTRIES]
        }
        wanted: dict[PurePosixPath, list[Row]] = {}
        unmatched: list[str] = []
        for row in sheet.rows:
            if row[PICTURE]:
                names, found = [row[PICTURE]], named.get(row[PICTURE], [])
            else:
                names = [fold(row[column]) for column in layout.identity or layout.required[:1]]
                found = _readable(next((stems[name] for name in names if name in stems), []))
            if len(found) == 1:
                wanted.setdefault(found[0], []).append(row)
            elif found:
                row.fault(PICTURE, msg("Several pictures have this name: {names}.", names=_some(found)))
            else:
                unmatched += names
            if row[PICTURE] and not found:
                hint = len(sheet.rows) <= MAX_ENTRIES and suggest(
                    row[PICTURE], [p.name for p in self._images][:MAX_PICTURES]
                )
                lost = msg(
                    "{name} is not in the zip, so the card will use one of Tabi's own drawings.",
                    name=quote(row[PICTURE]),
                )
                row.note(PICTURE, sentences(lost, hint or None))
        spare = [path for path in self._images if path not in wanted]
        self._check_names(spare, [name for name in unmatched if not name.isascii()])
        if len(wanted) > MAX_PICTURES:
            raise self.file.error(msg("The limit is {most} pictures.", most=MAX_PICTURES))
        try:
            self._develop(sheet, wanted)
        except ImportError:
            sheet.notes.append(
                Fault(msg("Pictures cannot be read here, so the cards will use Tabi's own drawings."))
            )
        return spare

    def _check_names(self, spare: list[PurePosixPath], unmatched: list[str]) -> None:
        """A name that is not marked as Unicode reads as code page 437, whatever it was typed in."""
        folders_matter = any("/" in name or "\\" in name for name in unmatched)
        garbled = [
            path
            for path in spare
            if not self._members[path].flag_bits & _UNICODE_NAME
            and not (str(path) if folders_matter else path.name).isascii()
        ]
        if garbled and unmatched:
            raise self.file.error(
                msg(
                    "These pictures cannot be matched to cards, because the zip did not store their names in"
                    " Unicode: {names}. Rename them using only A to Z and digits, and put the new names in"
                    " the column 'picture'.",
                    names=_some(garbled),
                )
            )

    def _develop(self, sheet: Sheet, wanted: Mapping[PurePosixPath, list[Row]]) -> None:
        darkroom = Darkroom()
        too_large = msg("The limit for a picture is {most} MB.", most=MAX_PICTURE_BYTES >> 20)
        for path, rows in wanted.items():
            try:
                data, colours_guessed = darkroom.develop(self._read(path, MAX_PICTURE_BYTES, too_large))
            except TabiError as error:
                rows[0].fault(PICTURE, msg("{name}: {fault}", name=quote(path.name), fault=error.message))
                continue
            if colours_guessed:
                note = msg(
                    "{name} is in CMYK with no colour profile, so its colours may be wrong. Save it in RGB.",
                    name=quote(path.name),
                )
                rows[0].note(PICTURE, note)
            sheet.pictures[picture_id(data)] = data
            for row in rows:
                row.cells |= {PICTURE: row[PICTURE] or path.name[-80:], PICTURE_ID: picture_id(data)}


def _some(paths: list[PurePosixPath]) -> str:
    return commas([*(quote(str(path)) for path in paths[:5]), *["…"] * (len(paths) > 5)])


def unused(paths: list[PurePosixPath]) -> Fault:
    return Fault(msg("No card uses these pictures: {names}.", names=_some(paths)))

"""A designer's own pictures, in a zip with the sheet or beside it."""

import io
import json
import struct
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import tabi
from tabi.content import Upload, bundles, pictures
from tabi.games.japan.deck import DECK
from tests.cli.commands import tabi as run
from tests.content.files import SHEET, picture, zipped


def load(files):
    return tabi.load("japan", deck=["tabi", Upload("new.zip", zipped(files))])


def shown(game, at=128):
    return Image.open(io.BytesIO(game.pictures[game.cards[at].picture]))


def test_a_card_gets_the_picture_that_it_names_or_that_has_its_name():
    junk = {"__MACOSX/art/._bus.png": b"?", "art/.DS_Store": b"?", "README.txt": "Hello"}
    art = {"art\\BUS.PNG": picture("red"), "../../moss garden.jpeg": picture("green", kind="JPEG")}
    game = load({"new/cards.csv": SHEET, **art, **junk})
    red, green = (shown(game, at).getpixel((3, 3)) for at in (128, 129))
    assert red[0] > 240 > red[1] and green[1] > 110 > green[0]


def test_pictures_may_lie_in_a_zip_beside_the_sheet(tmp_path):
    (tmp_path / "new.csv").write_text(SHEET)
    assert "did not come with this sheet" in tabi.check("japan", tmp_path / "new.csv")["notes"][0]
    (tmp_path / "pictures.zip").write_bytes(zipped({"bus.png": picture()}))
    assert len(tabi.load("japan", deck=["tabi", tmp_path / "new.csv"]).pictures) == 1


def test_only_its_pixels_are_kept_upright_and_small():
    photo, exif = Image.new("RGB", (1500, 2400), "white"), Image.Exif()
    photo.paste("black", (0, 0, 1500, 1200))
    exif[0x0112], exif[0x010E] = 6, "SECRET"  # Turn it clockwise; and a description.
    photo.save(out := io.BytesIO(), "JPEG", exif=exif, comment="SECRET")
    game = load({"cards.csv": SHEET, "bus.png": out.getvalue() + b"<script>SECRET"})
    (data,) = game.pictures.values()
    assert b"SECRET" not in data and (shown(game).format, shown(game).size) == ("JPEG", (960, 600))
    assert shown(game).getpixel((900, 300)) == (0, 0, 0) and shown(game).getpixel((50, 300)) == (255,) * 3


def test_a_huge_picture_is_never_copied_whole_and_still_stands_upright(monkeypatch):
    photo, exif = Image.new("L", (301, 481), "white"), Image.Exif()
    photo.paste("black", (0, 0, 301, 240))
    exif[0x0112], copied, convert = 6, [], Image.Image.convert
    photo.save(out := io.BytesIO(), "PNG", exif=exif)
    monkeypatch.setattr(pictures, "COPIED_WHOLE", 40_000)
    monkeypatch.setattr(pictures, "STRIP", 10_000)
    monkeypatch.setattr(Image.Image, "convert", lambda *args: copied.append(args[0].size) or convert(*args))
    small = shown(load({"cards.csv": SHEET, "bus.png": out.getvalue()}))
    assert max(width * height for width, height in copied) <= 40_000
    assert small.getpixel((small.width - 1, 75)) == (0, 0, 0) and small.getpixel((0, 75)) == (255,) * 3


@pytest.mark.parametrize(
    ("data", "grey"),
    [
        (picture((0, 0, 0, 0), mode="RGBA"), 255),
        (picture(32768, mode="I;16"), 128),
        (picture(0, (1, 1), mode="1"), 0),
    ],
    ids=["clear", "sixteen bits", "one pixel"],
)
def test_any_kind_of_png_keeps_its_look(data, grey):
    assert shown(load({"cards.csv": SHEET, "bus.png": data})).getpixel((2, 2)) == pytest.approx(
        (grey,) * 3, abs=2
    )


def test_a_record_holds_only_ids_and_replays_without_the_pictures():
    game = load({"cards.csv": SHEET, "bus.png": picture(size=(960, 600))})
    text = json.dumps(tabi.Record(game, 1).to_json())
    assert len(text) < len(json.dumps(tabi.Record(tabi.load("japan"), 1).to_json())) + 400
    again = tabi.Record.from_json(json.loads(text)).game
    assert again.catalog() == game.catalog() and not again.pictures


def lying_bomb():
    data = bytearray(zipped({"cards.csv": SHEET, "bus.png": bytes(50 << 20)}))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 100)
    return bytes(data)


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (
            lambda: zipped({"a.csv": SHEET, "bus.png": b"<svg/>"}),
            "row 2, picture: 'bus.png': .* not a readable",
        ),
        (lambda: zipped({"a.csv": SHEET, "bus.png": picture(kind="GIF")}), "not a readable PNG or JPEG"),
        (lambda: zipped({"a.csv": SHEET, "bus.png": picture(size=(900, 900))[:-200]}), "not a readable PNG"),
        (
            lambda: zipped({"a.csv": SHEET, "bus.png": picture(0, (5001, 5000), mode="1")}),
            "25 million pixels",
        ),
        (lambda: zipped({"a.csv": SHEET, "bus.png": bytes(11 << 20)}), "a picture is 10 MB"),
        (lambda: zipped({"a.csv": SHEET, "bus.png": bytes(41 << 20)}), "40 MB once unzipped"),
        (lying_bomb, "cannot be unzipped"),
        (lambda: zipped({"a.csv": SHEET}, zipfile.ZIP_BZIP2), "cannot be unzipped"),
        (lambda: zipped({"a.csv": "x" * (3 << 20)}), "a file is 2 MB"),
        (lambda: zipped({str(n): "" for n in range(1001)}), "1,000 files"),
        (lambda: zipped({"a.csv": SHEET, "a/bus.png": b"", "b/bus.png": b""}), "Several pictures"),
        (lambda: zipped({"a.csv": SHEET, "b.csv": SHEET}), "more than one sheet"),
        (lambda: zipped({"bus.png": picture()}), "holds no CSV"),
        (lambda: zipped({"a.csv": SHEET})[:-9], "not a readable zip"),
        (lambda: bytes((20 << 20) + 1), "a zip is 20 MB"),
        (lambda: SHEET.encode() + b" " * (3 << 20), "a file is 2 MB"),
    ],
)
def test_a_bad_zip_is_refused_with_its_reason(make, says):
    with pytest.raises(tabi.ContentError, match=says):
        tabi.check("japan", Upload("new.zip", make()))


@pytest.mark.parametrize(
    ("module", "limit", "most", "says"),
    [
        (bundles, "MAX_PICTURES", 1, "1 pictures"),
        (pictures, "MAX_PIXELS_IN_ALL", 3000, "all pictures together"),
    ],
)
def test_pictures_are_counted(monkeypatch, module, limit, most, says):
    monkeypatch.setattr(module, limit, most)
    with pytest.raises(tabi.ContentError, match=says):
        load({"a.csv": SHEET, "bus.png": picture(), "Moss Garden.png": picture()})


def test_a_missing_picture_and_a_spare_one_are_noted():
    notes = "\n".join(
        tabi.check("japan", Upload("new.zip", zipped({"a.csv": SHEET, "buss.png": b""})))["notes"]
    )
    assert "new.zip/a.csv, row 2, picture: 'bus.png' is not in the zip" in notes
    assert "Did you mean 'buss.png'?" in notes and "No card uses these pictures: 'buss.png'" in notes


SOUND = zipped({"a.csv": SHEET, "bus.png": picture()}, zipfile.ZIP_STORED)
DAMAGE = st.lists(st.tuples(st.integers(0, 10_000), st.integers(0, 255)), max_size=4)


def damaged(data, changes):
    data = bytearray(data)
    for at, byte in changes:
        data[at % len(data)] = byte
    return bytes(data)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(DAMAGE, st.text(max_size=12), st.sampled_from(["PNG", "JPEG"]))
def test_any_damage_to_a_zip_a_name_or_a_picture_is_read_or_refused(changes, name, kind):
    odd = {
        "a.csv": SHEET,
        "bus.png": damaged(picture(kind=kind), changes),
        f"{name}.png": b"",
        f"x{name}": b"",
    }
    for data in (damaged(SOUND, changes), zipped(odd)):
        with suppress(tabi.ContentError):
            DECK.parse(DECK.sheet(Upload("new.zip", data)))


def test_an_exported_zip_keeps_the_pictures(tmp_path):
    (tmp_path / "new.zip").write_bytes(zipped({"a.csv": "game_title,Nights\n" + SHEET, "bus.png": picture()}))
    run("export", "japan", tmp_path / "all.zip", "--from", f"tabi+{tmp_path / 'new.zip'}")
    game = tabi.load("japan", deck=tmp_path / "all.zip")
    assert (game.title, len(game.cards)) == ("Nights", 130) and shown(game).getpixel((3, 3))[0] > 240

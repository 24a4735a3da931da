"""A designer's own pictures, in a zip with the sheet or beside it."""

import io
import json
import struct
import subprocess
import sys
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms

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
    assert "pictures that were not included" in tabi.check("japan", tmp_path / "new.csv")["notes"][0]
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


@pytest.mark.parametrize("cell", ["", "Night Bus"])
def test_a_png_is_used_and_the_svg_beside_it_is_passed_over(cell):
    art = {"Night Bus.png": picture("red"), "Night Bus.svg": "<svg/>"}
    with pytest.warns(tabi.ContentWarning, match="No card uses these pictures: 'Night Bus.svg'"):
        assert shown(load({"a.csv": SHEET.replace("bus.png", cell), **art})).getpixel((3, 3))[0] > 240


def with_unmarked_name(sheet, name):
    """As Windows makes a zip: the name is in the system's code page, and nothing says which."""
    stand_in = "x" * len(name)
    return Upload("new.zip", zipped({"a.csv": sheet, stand_in: picture()}).replace(stand_in.encode(), name))


@pytest.mark.parametrize("name", ["brücke.png", "montaña.png", "château.png"])
def test_names_from_western_windows_are_matched(name):
    file = with_unmarked_name(SHEET.replace("bus.png", name), name.encode("cp850"))
    assert tabi.check("japan", file)["rows"][0]["picture"] == name


@pytest.mark.parametrize("encoding", ["cp932", "utf-8"])
@pytest.mark.parametrize(
    "sheet", [SHEET.replace("bus.png", "苔寺.png"), SHEET.replace("bus.png", "").replace("Night Bus", "苔寺")]
)
def test_a_name_that_the_zip_did_not_store_in_unicode_is_an_error(sheet, encoding):
    with pytest.raises(tabi.ContentError, match="did not store their names in Unicode"):
        tabi.check("japan", with_unmarked_name(sheet, "苔寺.png".encode(encoding)))
    assert len(load({"a.csv": sheet, "苔寺.png": picture()}).pictures) == 1


def test_such_a_name_does_no_harm_on_a_folder():
    file = with_unmarked_name(SHEET.replace("Moss Garden", "苔寺"), "写真/bus.png".encode("cp932"))
    assert tabi.check("japan", file)["rows"][0]["picture"] == "bus.png"


def test_a_second_sheet_that_cannot_be_read_is_noted():
    files = {"old.csv": SHEET, "new.csv": SHEET.replace("Bus", "Café").encode("cp1252")}
    assert "new.zip/new.csv: This file was left out" in str(
        tabi.check("japan", Upload("new.zip", zipped(files)))["notes"]
    )


def icc_profile(space, connection, tags):
    """The least that ICC.1 version 2 allows: a header, a table of tags, and their data."""
    start, table, data = 132 + 12 * len(tags), b"", b""
    for name, content in tags.items():
        table += struct.pack(">4sII", name, start + len(data), len(content))
        data += content + bytes(-len(content) % 4)
    header = struct.pack(
        ">I4xI4s4s4s12x4s", start + len(data), 0x02100000, b"scnr", space, connection, b"acsp"
    )
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + data


def cmyk_profile(lightness, a, b):
    """Without black ink, any mixture prints as this one colour."""
    identity, curve = struct.pack(">9i", 65536, 0, 0, 0, 65536, 0, 0, 0, 65536), bytes(range(256))
    grid = bytes([round(lightness * 2.55), a + 128, b + 128, 0, 128, 128]) * 8
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + identity + curve * 4 + grid + curve * 3
    return icc_profile(b"CMYK", b"Lab ", {b"A2B0": table})


def green_and_blue_swapped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"gXYZ", b"????").replace(b"bXYZ", b"gXYZ").replace(b"????", b"bXYZ")


LINEAR_GREY = icc_profile(b"GRAY", b"XYZ ", {b"kTRC": b"curv" + bytes(8)})


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        # In sRGB, L*a*b* (31, 13, -48) under D50 is (42, 68, 149), and half of full light is 188.
        (
            picture((255, 229, 10, 0), kind="JPEG", mode="CMYK", icc_profile=cmyk_profile(31, 13, -48)),
            (42, 68, 149),
        ),
        (picture(128, mode="L", icc_profile=LINEAR_GREY), (188, 188, 188)),
        (picture((40, 200, 90), kind="JPEG", icc_profile=green_and_blue_swapped()), (40, 90, 200)),
        (picture((40, 200, 90, 255), mode="RGBA", icc_profile=green_and_blue_swapped()), (40, 90, 200)),
        (picture((40, 200, 90), icc_profile=b"damaged"), (40, 200, 90)),
        (picture((40, 200, 90), icc_profile=LINEAR_GREY), (40, 200, 90)),
    ],
    ids=["CMYK", "grey", "RGB", "RGBA", "damaged profile", "wrong kind of profile"],
)
def test_colours_are_converted_to_srgb(data, colour):
    assert shown(load({"a.csv": SHEET, "bus.png": data})).getpixel((3, 3)) == pytest.approx(colour, abs=3)


def test_cmyk_with_no_profile_is_noted():
    files = {"a.csv": SHEET, "bus.png": picture((255, 229, 10, 0), kind="JPEG", mode="CMYK")}
    assert "CMYK with no colour profile" in tabi.check("japan", Upload("new.zip", zipped(files)))["notes"][0]


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_photo_with_an_odd_exif_tag_is_still_turned_upright(kind):
    turn_clockwise, resolution_as_text = (
        struct.pack("<HHII", 0x0112, 3, 1, 6),
        struct.pack("<HHI4s", 0x011A, 2, 3, b"72"),
    )
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + turn_clockwise + resolution_as_text + bytes(4)
    photo = Image.new("RGB", (100, 160), "white")
    photo.paste("black", (0, 0, 100, 80))
    photo.save(out := io.BytesIO(), kind, exif=exif)
    upright = shown(load({"a.csv": SHEET, "bus.png": out.getvalue()}))
    assert (upright.getpixel((150, 50)), upright.getpixel((10, 50))) == ((0, 0, 0), (255, 255, 255))


def test_a_picture_whose_exif_is_unreadable_is_still_used():
    assert (
        shown(load({"a.csv": SHEET, "bus.png": picture(exif=b"Exif\0\0nonsense")})).getpixel((3, 3))[0] > 240
    )


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_a_photo_of_50_million_pixels_is_read_without_being_held_whole():
    code = (
        "import resource, sys; from tabi.content.pictures import Darkroom;"
        "resource.setrlimit(resource.RLIMIT_DATA, (120 << 20,) * 2);"  # Whole, it takes 200 MB.
        "sys.stdout.buffer.write(Darkroom().develop(sys.stdin.buffer.read()).jpeg)"
    )
    photo = picture(size=(8192, 6144), kind="JPEG")
    done = subprocess.run([sys.executable, "-c", code], input=photo, capture_output=True, check=True)
    assert Image.open(io.BytesIO(done.stdout)).size == (960, 600)


def claiming(width, height, **more):
    """A small JPEG whose header gives this size."""
    return picture(kind="JPEG", **more).replace(struct.pack(">HH", 40, 64), struct.pack(">HH", height, width))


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
            lambda: zipped({"a.csv": SHEET, "bus.png": picture(0, (5201, 5000), mode="1")}),
            "26 million pixels",
        ),
        (lambda: zipped({"a.csv": SHEET, "bus.png": claiming(9000, 8000)}), "65 million pixels"),
        (lambda: zipped({"a.csv": SHEET, "bus.png": claiming(9000, 6000, progressive=True)}), "52 million"),
        (lambda: zipped({"a.csv": SHEET, "bus.png": bytes(21 << 20)}), "a picture is 20 MB"),
        (
            lambda: zipped({"a.csv": SHEET, "Moss Garden.png": b"", "old/Moss Garden.png": b""}),
            "row 3, picture: Several",
        ),
        (
            lambda: zipped({"a.csv": SHEET, "Moss Garden.png": b"", "moss garden.jpg": b""}),
            "row 3, picture: Several",
        ),
        (lambda: zipped({"a.csv": SHEET, "a/bus.png": b"", "a\\bus.png": b""}), "Several pictures"),
        (lambda: zipped({"a.csv": SHEET, "bus.png": bytes(41 << 20)}), "40 MB once unzipped"),
        (lying_bomb, "zip file cannot be opened"),
        (lambda: zipped({"a.csv": SHEET}, zipfile.ZIP_BZIP2), "zip file cannot be opened"),
        (lambda: zipped({"a.csv": "x" * (3 << 20)}), "a file is 2 MB"),
        (lambda: zipped({str(n): "" for n in range(1001)}), "1,000 files"),
        (lambda: zipped({"a.csv": SHEET, "a/bus.png": b"", "b/bus.png": b""}), "Several pictures"),
        (lambda: zipped({"a.csv": SHEET, "b.csv": SHEET}), "more than one spreadsheet"),
        (lambda: zipped({"bus.png": picture()}), "contains no CSV"),
        (lambda: zipped({"a.csv": SHEET})[:-9], "zip file cannot be read"),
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

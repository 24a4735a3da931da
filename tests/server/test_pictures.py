"""Uploaded pictures and themes: kept, served, and bounded."""

import sqlite3

import pytest

from tabi.server.storage import admin, open_database, pictures
from tests.content.files import SHEET, picture, zipped
from tests.server.harness import QUICK, ok
from tests.server.in_process import InProcess

UPLOAD = "/api/games/japan/uploads/deck"


def test_pictures_last_as_long_as_their_table_and_ride_in_no_view(tmp_path):
    spare = {"padding.bin": bytes(3 << 20)}
    files = {"a.csv": "game_title,<b>Nights\n" + SHEET, "bus.png": picture(), **spare}
    with InProcess(tmp_path / "first", *QUICK) as server:
        asked = {"name": "new.zip", "add_to": "tabi", "if_needed": True}
        added = ok(server.http.post(UPLOAD, params=asked, content=zipped(files, 0)))
        assert (added["rows"], added["added_to"], added["notes"]) == (2, "tabi", [])
        assert server.http.post(UPLOAD, params=asked, content=bytes((20 << 20) + 1)).status_code == 413
        assert server.http.post(UPLOAD, params={"add_to": "/etc/hosts"}, content=SHEET).status_code == 422
        table = server.table("japan", 1, options={"deck": {"upload": added["upload"]}})
        own = table.get(0, "/catalog")["cards"]["T65"]["picture"]
        assert table.get(0)["theme"]["title"] == "<b>Nights" and len(str(table.get(0))) < 9000
        page = server.http.get(f"/t/{table.id}").text
        assert 'og:title" content="&lt;b&gt;Nights"' in page and f"/pictures/{own}.jpg" in page
        served = server.http.get(f"/pictures/{own}.jpg")
        assert served.headers["content-type"] == "image/jpeg" and served.content[:2] == b"\xff\xd8"
        assert server.http.get(f"/pictures/{added['upload']}.jpg").status_code == 404
    with sqlite3.connect(server.db) as raw:
        raw.execute("UPDATE tabi_contents SET created = 0")
    raw.close()
    with open_database(server.db) as database:
        admin.prune(database, 30, unfinished=False, dry_run=False)
        admin.back_up(database, tmp_path / "backup.db")
        admin.prune(database, 0, unfinished=True, dry_run=False)
        assert pictures.read_picture(database, own) is None
    with InProcess(tmp_path / "second", *QUICK, db=str(tmp_path / "backup.db")) as restored:
        assert restored.http.get(f"/pictures/{own}.jpg").content == served.content


@pytest.mark.parametrize(("age", "kept"), [(0, False), (3600, True)])
def test_a_full_store_gives_up_only_old_pictures(tmp_path, monkeypatch, age, kept):
    monkeypatch.setattr(pictures, "MAX_STORED", 2)
    with open_database(str(tmp_path / "tabi.db")) as database:
        assert pictures.keep_pictures(database, {"a": b"1", "b": b"2"})
        database.run("UPDATE tabi_contents SET created = created - ?", [age])
        assert pictures.keep_pictures(database, {"c": b"3"}) == kept
        assert (pictures.read_picture(database, "a") is None) == kept

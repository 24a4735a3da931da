"""`tabi service`, with stand-ins for the service managers and for Tailscale."""

import os
import shutil
import subprocess
import time
from pathlib import Path

import httpx
import pytest

from tabi.hosting import installation, managers
from tabi.hosting.installation import database, folder
from tabi.server.storage import admin, backups, open_database
from tests.server.harness import Server, ok, until

FIXTURES = Path(__file__).parents[1] / "fixtures"
SYSTEMS = ["linux", "darwin", "win32"]


def new_table(machine):
    return ok(httpx.post(f"{machine.url}/api/tables", json={"game": "japan", "name": "Ana"}))["table"]


def has(machine, table):
    return httpx.get(f"{machine.url}/api/tables/{table}").status_code == 200


def tables_in(file):
    with open_database(str(file), create=False, use="read") as opened:
        return {each.table for each in admin.list_tables(opened, None, None, 100)}


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS)
def test_it_is_installed_upgraded_and_removed_and_the_games_stay(machine, system):
    machine.patch.setattr(managers, "PLATFORM", system)
    machine.without_pip()
    said = machine.install("--", "--backups", "3")
    assert said.endswith(f"link: https://{machine.name}\n") and "█" in said
    assert (
        machine.tailscale()["config"]["Web"][f"{machine.name}:443"]["Handlers"]["/"]["Proxy"] == machine.url
    )
    assert folder() == machine.home / "tabi" and folder().stat().st_mode & 0o777 == 0o700
    table, first = new_table(machine), installation.require()
    link = ok(httpx.get(f"{machine.url}/api/tables/{table}/invite", params={"origin": machine.url}))["link"]
    assert link == f"https://{machine.name}/t/{table}"

    os.utime(until(lambda: backups.listed(database()))[0], (0, time.time() - 3 * 3600 - 5))
    said = machine.tabi("service", "status")
    assert f"Tabi is running.\nIts address is https://{machine.name}\n" in said
    assert "3 hours ago" in said and "That address does not work" in said and "damaged" not in said
    backups.folder_of(database()).joinpath("2020-01-01-damaged.db").touch()
    assert "Some games in it are damaged" in machine.tabi("service", "status")

    assert "has been upgraded" in machine.tabi("service", "upgrade")
    second = installation.require()
    assert has(machine, table) and table in tables_in(backups.listed(database())[0])
    assert second.flags == ["--backups", "3"] and second.program != first.program
    assert list((folder() / "programs").iterdir()) == [Path(second.program)]

    assert str(folder()) in machine.tabi("service", "remove")
    assert not machine.is_running and machine.tailscale()["config"] == {} and tables_in(database()) == {table}
    assert not [file for file in machine.files() if file.suffix in (".service", ".plist", ".task", ".pid")]
    assert "not installed" in machine.tabi("service", "remove", status=2)
    machine.install()
    assert has(machine, table)


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["ruins the database", "cannot be started"])
def test_an_upgrade_that_fails_goes_back_with_every_game(machine, fault):
    machine.without_pip()
    machine.install()
    table, before = new_table(machine), installation.require()
    if fault == "ruins the database":
        machine.without_pip("echo rubbish > tabi.db")
    else:
        (machine.root / "fail-to-start").touch()
    said = machine.tabi("service", "upgrade", status=2)
    assert "has gone back" in said and ("not a database" in said or "The job failed" in said)
    assert has(machine, table) and installation.require() == before
    assert list((folder() / "programs").iterdir()) == [Path(before.program)]


@pytest.mark.slow
def test_no_upgrade_is_made_without_a_backup_and_a_second_install_keeps_the_version(machine):
    machine.without_pip()
    machine.install("--", "--backups", "0")
    before = installation.require()
    backups.folder_of(database()).touch()
    assert "Cannot write to" in machine.tabi("service", "upgrade", status=2)
    assert machine.is_running and installation.require() == before
    assert "No such option" in machine.tabi("service", "install", "--", "--colour", status=2)
    assert machine.is_running and installation.require() == before
    subprocess.run(["systemctl", "stop", "tabi"])
    until(lambda: not machine.is_running)
    said = machine.tabi("service", "status", status=1)
    assert "not running" in said and "no backup" in said
    machine.tabi("service", "install")
    assert machine.is_running and installation.require() == before


@pytest.mark.slow
@pytest.mark.parametrize("release", [1, 2])
def test_it_offers_to_bring_the_games_of_any_release_and_later_restores_a_backup(machine, release):
    machine.without_pip()
    old = shutil.copy(fixture := FIXTURES / f"server-schema-{release}.db", machine.root / "tabi.db")
    Path(f"{old}-links").write_text("\nab cd")
    assert f"Bring the games and clubs in {old}?" in machine.install(typed="\n")
    assert tables_in(database()) == tables_in(old) and old.read_bytes() == fixture.read_bytes()
    assert Path(f"{database()}-links").read_text().startswith("\nab cd")
    backup, later = until(lambda: backups.listed(database()))[0], new_table(machine)

    machine.install("--bring", backup, typed="n\n", status=1)
    assert "Cannot bring" in machine.install("--bring", __file__, typed="y\n", status=2)
    assert has(machine, later)
    said = machine.install("--bring", backup, typed="y\n")
    assert machine.is_running and tables_in(database()) == tables_in(old)
    machine.install("--bring", said.split('--bring "')[1].split('"')[0], typed="y\n")
    assert has(machine, later)


def test_games_that_a_server_is_still_using_are_not_brought(machine):
    with Server(machine.root):
        assert "A Tabi server is using" in machine.install(typed="y\n", status=2)
    assert not folder().exists()


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("way", [(), ("--domain", "HTTPS://Games.Example.org/")])
def test_print_shows_everything_and_changes_nothing_even_with_programs_missing(machine, system, way):
    machine.patch.setattr(managers, "PLATFORM", system)
    for program in ("tailscale", "caddy"):
        (machine.root / "bin" / program).unlink(missing_ok=True)
    before = machine.files()
    said = machine.install("--print", *way)
    assert machine.files() == before and not folder().exists()
    assert {"linux": "ExecStart=", "darwin": "<plist", "win32": "<BootTrigger/>"}[system] in said
    assert ("games.example.org {\n\treverse_proxy" if way else f"tailscale funnel --bg {machine.url}") in said
    advice = "brew install caddy" if way else "https://tailscale.com/download"
    assert advice in said and advice in machine.install(*way, status=2)


def test_what_is_in_the_way_is_named_before_anything_is_changed(machine):
    def refusal(*arguments):
        before, said = machine.files(), machine.install(*arguments, status=2)
        assert machine.files() == before
        return said

    assert "with no path" in refusal("--domain", "example.org {\n}")
    assert "cannot be installed from" in refusal("--from", machine.root)
    assert "no such file" in refusal("--bring", "monday.db")
    machine.held.listen()
    assert "Another program is using port" in refusal("--port", machine.held.getsockname()[1])
    (machine.root / "etc/systemd/system/tabi.service").write_text("[Service]")
    assert "written by hand" in refusal()
    shutil.rmtree(machine.root / "run")
    assert "does not run systemd" in refusal()
    machine.tailscale(config={"Web": {f"{machine.name}:443": {"Handlers": {"/photos": {"Path": "/photos"}}}}})
    assert "already serves something else" in refusal()
    machine.tailscale(state="NeedsLogin")
    assert "sign in" in refusal()
    machine.patch.setenv("SUDO_USER", "ana")
    machine.patch.setenv("USER", "root")
    assert "without sudo" in refusal()


@pytest.mark.slow
def test_no_link_is_given_until_funnel_is_allowed(machine):
    machine.without_pip()
    machine.tailscale(allowed=False)
    said = machine.install(status=2)
    assert "friends cannot reach it yet" in said and "Send your friends" not in said
    machine.tailscale(allowed=True)
    assert "Send your friends" in machine.tabi("service", "install")
    assert f"https://{machine.name}/host#key=" in machine.tabi("host")


def test_the_settings_that_a_release_stored_are_kept(machine):
    folder().mkdir()
    shutil.copy(FIXTURES / "service-1.json", folder() / "service.json")
    said = machine.tabi("service", "install", "--print", "--from", FIXTURES.parents[1])
    assert '"--backups" "30"' in said and "games.example.org {\n\treverse_proxy 127.0.0.1:8700" in said

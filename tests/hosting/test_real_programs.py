"""`tabi service` with a real Caddy, pip and git, and its files under the checkers that run on Linux."""

import plistlib
import shutil
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest

from tabi.cli import service
from tabi.hosting import installation, managers
from tabi.hosting.installation import Installation, folder
from tests.server.cluster import free_port
from tests.server.harness import ok, until

pytestmark = pytest.mark.other_browsers
REPOSITORY = Path(__file__).parents[2]
# For localhost, Caddy signs its own certificate, and asks nobody for one.
QUIET = "{\n\tadmin off\n\tskip_install_trust\n\tauto_https disable_redirects\n\tdefault_bind 127.0.0.1\n}\n"


def caddyfile(machine, system, text):
    machine.patch.setattr(managers, "PLATFORM", system)
    (place := machine.root / "etc/caddy" if system == "linux" else folder()).mkdir()
    (place / "Caddyfile").write_text(text)
    return place / "Caddyfile"


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
def test_a_domain_works_through_caddy_and_its_other_sites_are_left_alone(machine, system):
    other, domain = f"http://localhost:{free_port()}", f"localhost:{free_port()}"
    file = caddyfile(machine, system, before := f'{QUIET}{other} {{\n\trespond "Photos"\n}}\n')
    machine.without_pip()
    assert machine.install("--domain", domain, "--", "--tables-per-minute", 1).endswith(f"https://{domain}\n")
    until(lambda: any(machine.home.rglob("localhost.json")))
    machine.patch.setenv("SSL_CERT_FILE", root := str(next(machine.home.rglob("root.crt"))))
    machine.patch.setattr(service, "LINK_SECONDS", 30)
    assert "does not work" not in machine.tabi("service", "install") + machine.tabi("service", "status")
    assert file.read_text().count("reverse_proxy") == 1 and httpx.get(other).text == "Photos"

    key = machine.tabi("host").split("#key=")[1].split()[0]
    for address in ("127.0.0.2", "127.0.0.3"):  # Each visitor has their own limit.
        way = httpx.HTTPTransport(verify=ssl.create_default_context(cafile=root), local_address=address)
        with httpx.Client(base_url=f"https://{domain}", transport=way) as visitor:
            made = [visitor.post("/api/tables", json={"game": "japan", "name": "Ana"}) for _ in range(2)]
            private = [visitor.get(path) for path in ("/metrics", "/host/report")]
            assert [each.status_code for each in made + private] == [200, 429, 404, 401]
            report = ok(visitor.get("/host/report", headers={"Authorization": f"Bearer {key}"}))
            assert report["address"] == f"https://{domain}"
    machine.tabi("service", "remove")
    assert file.read_text() == before if system == "linux" else not list(machine.root.glob("*.pid"))


def test_a_caddyfile_that_cannot_take_the_domain_is_put_back(machine):
    domain = f"localhost:{free_port()}"
    file = caddyfile(machine, "linux", before := f'{QUIET}{domain} {{\n\trespond "Photos"\n}}\n')
    machine.without_pip()
    assert "ambiguous site definition" in machine.install("--domain", domain, status=2)
    assert file.read_text() == before


def test_the_files_pass_their_checkers(machine):
    folder().mkdir()
    command = Installation(str(folder() / "program"), "", "https://example.org").command
    unit, job = (kind("tabi").start(command)[0] for kind in (managers.Systemd, managers.Launchd))
    unit.do()
    job.do()
    checked = subprocess.run([machine.checkers["systemd-analyze"], "verify", unit.path], capture_output=True)
    assert (checked.returncode, checked.stdout + checked.stderr) == (0, b"")
    converted = subprocess.check_output([machine.checkers["plistutil"], "-i", job.path, "-f", "bin"])
    assert plistlib.loads(converted)["ProgramArguments"] == command


def test_pip_installs_from_a_folder_and_a_broken_version_from_git_is_undone(machine, tmp_path):
    source = tmp_path / "source"
    for name in ("src", "requirements"):
        shutil.copytree(REPOSITORY / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(REPOSITORY / name, source)
    machine.patch.setenv("XDG_CONFIG_HOME", str(Path.home() / ".config"))  # For pip's own settings.
    machine.install("--from", source)
    first = installation.require()
    assert "ferry" in [game["name"] for game in ok(httpx.get(f"{machine.url}/api/games"))]

    with (source / "src/tabi/server/run.py").open("a") as file:
        file.write("\nraise SystemExit('This version is broken.')\n")
    for words in ("init", "add .", "-c user.name=Tabi -c user.email=tabi@example.org commit -m Broken"):
        subprocess.run(["git", *words.split()], cwd=source, check=True, capture_output=True)
    said = machine.tabi("service", "upgrade", "--from", source.as_uri(), status=2)
    assert "This version is broken." in said and "has gone back" in said
    assert machine.is_running and installation.require() == first

"""Play through a real nginx that is configured from docs/large-sites.md, word for word but for its addresses.

PYTHONPATH=. python .ci/check_proxy.py
"""

import re
import shutil
import ssl
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tabi import load
from tabi.content import to_csv
from tabi.hosting.changes import is_taken
from tests.server.cluster import free_port
from tests.server.harness import Server, hear, ok, refused, until

GUIDE = (Path(__file__).parents[1] / "docs" / "large-sites.md").read_text(encoding="utf-8")


def configuration(folder: Path, port: int, tabi_port: int) -> str:
    site = re.search(r"```nginx\n(.*?)```", GUIDE, re.DOTALL)[1]
    for written, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{tabi_port}",
        "/etc/letsencrypt/live/tabi.example.org": str(folder),
    }.items():
        assert written in site, written
        site = site.replace(written, here)
    scratch = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    return f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch}\n{site}}}"


def play(server: Server, port: int, trust: ssl.SSLContext) -> None:
    def visitor(address: str) -> httpx.Client:
        transport = httpx.HTTPTransport(verify=trust, local_address=address)
        return httpx.Client(base_url=f"https://127.0.0.1:{port}", transport=transport, timeout=60)

    server.http.close()
    server.http = visitor("127.0.0.2")
    assert "default-src 'none'" in server.http.get("/").headers["content-security-policy"]
    assert server.http.get("/metrics").status_code == 403
    rows = load("japan").rows["deck"]
    heavy = to_csv(
        [*{c: 0 for row in rows for c in row}, "spare"], [row | {"spare": "x" * 12_000} for row in rows]
    )
    assert len(heavy) > 1 << 20  # Above nginx's own limit.
    upload = ok(server.http.post("/api/games/japan/uploads/deck", content=heavy))
    table = server.table("japan", bots=["easy"], options={"deck": upload})
    with connect(
        f"wss://127.0.0.1:{port}/api/tables/{table.id}/live", ssl=trust, proxy=None, max_queue=None
    ) as live:
        live.send('{"token": null}')
        new, forged = {"game": "japan", "name": "Eve"}, {"X-Forwarded-For": "192.0.2.7"}
        refused(server.http.post("/api/tables", json=new, headers=forged), 429, "1 new table a minute")
        with visitor("127.0.0.3") as neighbour:
            ok(neighbour.post("/api/tables", json=new))
        result = table.finish()["result"]
        hear(live, lambda message: message["result"] == result)


def main() -> None:
    settings = dict(re.findall(r"^Environment=(TABI_PROXY)=(\S+)$", GUIDE, re.MULTILINE))
    flags = ("--tables-per-minute", "1", "--requests-per-second", "10000", "--bot-pace", "0")
    with ExitStack() as stack:
        folder, port = Path(stack.enter_context(tempfile.TemporaryDirectory())), free_port()
        server = stack.enter_context(Server(folder, *flags, env=settings))
        certify = (
            "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=tabi"
        )
        names = ["-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run([*certify.split(), *names], cwd=folder, check=True, capture_output=True)
        (folder / "nginx.conf").write_text(configuration(folder, port, server.port))
        command = [
            shutil.which("nginx") or "/usr/sbin/nginx",
            "-p",
            folder,
            "-c",
            "nginx.conf",
            "-e",
            "stderr",
        ]
        nginx = stack.enter_context(subprocess.Popen(command))
        stack.callback(nginx.terminate)
        until(lambda: is_taken(port), "nginx did not start.")
        play(server, port, ssl.create_default_context(cafile=folder / "fullchain.pem"))
    print("Behind nginx: TLS, an upload, a socket, a whole game and each visitor's own limits work.")


if __name__ == "__main__":
    main()

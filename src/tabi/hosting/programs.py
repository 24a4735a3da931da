"""The service's own copies of Tabi. Each is a new virtual environment, so the last one stays usable."""

import json
import re
import shutil
import sys
import tempfile
import time
from contextlib import ExitStack
from importlib.metadata import Distribution, distribution, entry_points
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from tabi.errors import TabiError, quote
from tabi.hosting.installation import Installation, folder, python_in
from tabi.hosting.steps import run

_GIT = re.compile(r"(https?|ssh|git|file)://.+|[\w.-]+@[\w.-]+:.+")


def _origin(package: Distribution) -> str:
    """Where pip got it, or nothing if that was an index."""
    noted = json.loads(package.read_text("direct_url.json") or '{"url": ""}')
    if "vcs_info" in noted:
        return f"git+{noted['url']}"
    url: str = noted["url"]
    return url2pathname(urlsplit(url).path) if url.startswith("file:") else url


def own_source() -> str:
    return _origin(distribution("tabi"))


def added_games() -> list[str]:
    packages = {entry.dist.name: entry.dist for entry in entry_points(group="tabi.games") if entry.dist}
    return [_origin(each) or f"{name}=={each.version}" for name, each in packages.items() if name != "tabi"]


def _is_tabi(place: Path) -> bool:
    return (place / "src" / "tabi").is_dir() and (place / "requirements" / "play.txt").is_file()


def read_source(typed: str) -> str:
    if _GIT.fullmatch(address := typed.removeprefix("git+")):
        return address
    if typed and _is_tabi(place := Path(typed).expanduser()):
        return str(place.resolve())
    raise TabiError(
        f"Tabi cannot be installed from {quote(typed, 200)}. With --from, give its git address, "
        "or the folder that has its README.md."
    )


def new_place() -> str:
    return str(folder() / "programs" / str(time.time_ns() // 1_000_000))


def install(new: Installation) -> None:
    with ExitStack() as stack:
        source = Path(new.source)
        if _GIT.fullmatch(new.source):
            if not shutil.which("git"):
                raise TabiError("A git address needs git. Install it, or download Tabi and give its folder.")
            source = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            run(["git", "clone", "--depth", "1", "--", new.source, source], f"Cannot fetch {new.source}.")
            if not _is_tabi(source):
                raise TabiError(f"{new.source} does not hold Tabi.")
        run([sys.executable, "-m", "venv", new.program], "Cannot make a virtual environment.")
        pip = [python_in(new.program), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        wanted = ["--constraint", "requirements/play.txt", ".", *new.games]
        run([*pip, *wanted], f"Cannot install Tabi from {new.source}.", cwd=source)


def version(installed: Installation) -> str:
    asking = [python_in(installed.program), "-c", "import importlib.metadata as m; print(m.version('tabi'))"]
    try:
        return run(asking, "").strip()
    except (TabiError, OSError):  # An upgrade of the system can take away its Python.
        return "unknown"


def delete_all_but(kept: Installation | None) -> None:
    for place in (folder() / "programs").glob("*"):
        if not kept or str(place) != kept.program:
            shutil.rmtree(place, ignore_errors=True)  # Windows keeps what is running. It goes next time.

"""Compiling a site's Python in advance, which is most of what a browser would do to start it.

Bytecode belongs to one version of Python, so the site's own Pyodide makes it, under Node.
"""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from py_compile import PycInvalidationMode

from tabi.errors import TabiError

Files = dict[str, bytes]
_RUN = """
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/site", process.cwd());
try {
  python.runPython(`import sys; sys.path.append("/site/code")
from tabi.site.bytecode import in_pyodide; in_pyodide()`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
"""


def can_compile() -> bool:
    return bool(shutil.which("node"))


def _compile(folder: Path, optimize: int) -> None:
    """The same source gives the same bytes. A file that does not compile stays as it is."""
    mode = PycInvalidationMode.UNCHECKED_HASH
    compileall.compile_dir(
        folder, quiet=2, legacy=True, optimize=optimize, stripdir=str(folder), invalidation_mode=mode
    )
    for made in folder.rglob("*.pyc"):
        made.with_suffix(".py").unlink()


def in_pyodide() -> None:
    """Of the standard library, only what a start imports is compiled, because bytecode is larger."""
    import tabi.site.host  # noqa: F401
    from tabi.engine.installed import games

    games()
    library = Path(os.__file__).parent
    used = {getattr(module, "__file__", None) for module in sys.modules.values()}
    with zipfile.ZipFile(library) as archive:
        archive.extractall(
            "/site/library", [name for name in archive.namelist() if f"{library}/{name}" in used]
        )
    _compile(Path("/site/library"), optimize=2)  # Without docstrings.
    _compile(Path("/site/code"), optimize=0)


def _read(folder: Path) -> Files:
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


def compiled(runtime: Files, code: Files, library: Files) -> tuple[Files, Files]:
    """The `code` and the standard `library` again, with bytecode in place of source."""
    with tempfile.TemporaryDirectory() as name:
        files = runtime | {f"code/{path}": data for path, data in code.items()} | {"run.mjs": _RUN.encode()}
        for path, data in files.items():
            (file := Path(name, path)).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
        done = subprocess.run(["node", "run.mjs"], cwd=name, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise TabiError(f"Node could not compile the site's Python:\n{done.stderr.strip()[-2000:]}")
        made = _read(Path(name, "library"))
        return _read(Path(name, "code")), made | {
            n: data for n, data in library.items() if f"{n}c" not in made
        }

"""The pinned release of Pyodide, which is CPython for browsers."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from tabi.errors import TabiError

VERSION = "314.0.8"
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
OTHERWISE = f"Unpack the npm package pyodide@{VERSION} yourself, and name its folder with --pyodide."


def _from_folder(folder: Path) -> dict[str, bytes]:
    for name in SHA256:
        if not (folder / name).is_file():
            raise TabiError(f"{folder} has no {name}. It should hold Pyodide {VERSION}.")
    return {name: (folder / name).read_bytes() for name in SHA256}


def _from_npm() -> dict[str, bytes]:
    if not (npm := shutil.which("npm")):
        raise TabiError(f"Pyodide is fetched with npm, which comes with Node.js. Or: {OTHERWISE}")
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--loglevel=error"]
        packed = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if packed.returncode:
            raise TabiError(f"npm could not fetch Pyodide:\n{packed.stderr.strip()}\n{OTHERWISE}")
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            members = {Path(member.name).name: package.extractfile(member) for member in package}
            return {name: file.read() if (file := members.get(name)) else b"" for name in SHA256}


def files(folder: Path | None) -> dict[str, bytes]:
    """By their names on the site, where scripts end in `.js`: many file hosts do not know `.mjs`."""
    found = _from_folder(folder) if folder else _from_npm()
    for name, data in found.items():
        if hashlib.sha256(data).hexdigest() != SHA256[name]:
            raise TabiError(
                f"{name} from {folder or 'npm'} is not that of Pyodide {VERSION}: its hash differs."
            )
    return {name.replace(".mjs", ".js"): data for name, data in found.items()}

"""Writing the site's folder."""

import gzip
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from tabi.api.designing import columns
from tabi.api.game_entry import game_entry
from tabi.engine.installed import games
from tabi.errors import TabiError
from tabi.site import archives, bytecode, pyodide
from tabi.tables.guide import guided_game
from tabi.web.documents import Ability, Document
from tabi.web.page_set import WEB, PageSet, listing
from tabi.web.policy import content_policy
from tabi.words import language, markup
from tabi.words.language import codes

Files = dict[str, bytes]
LIST = ".tabi-site"
"""Names all that was written, so that the next build removes that and nothing else."""
PYODIDE = f"pyodide/{pyodide.VERSION}"
CAN: list[Ability] = ["offline"]
IN_PLACE = {
    f"/static/shared/{name}": f'export * from "./local/{name}";\n' for name in ("host.js", "follow.js")
}
CREDITS = f"""Tabi is unofficial, and under the MIT licence.

This site runs on Pyodide {pyodide.VERSION}, by the Pyodide contributors and Mozilla.
It is unchanged, except that some of its Python modules may have been compiled to bytecode.
It is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Its source is at https://github.com/pyodide/pyodide.
It holds CPython, under the Python Software Foundation License (https://docs.python.org/3/license.html).
Workbooks are read by {", ".join(archives.WORKBOOK_READERS)}, whose licences are in their archive.
"""


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _answers(code: str) -> Iterator[tuple[str, bytes]]:
    """Those that never change, so that the home page, the rules and the guided games need no Python."""
    entries = [language(code, game.locales).say_all(game_entry(game)) for game in games().values()]
    yield "games.json", _json(entries)
    yield "words.json", _json(language(code).for_page())
    for game, entry in zip(games().values(), entries, strict=True):
        asked = language(code, game.locales)
        yield f"{game.name}/words.json", _json(asked.for_page())
        yield f"{game.name}/catalog.json", _json(asked.say_all(game().catalog()))
        if entry["cards"]:
            yield f"{game.name}/columns.json", _json(columns(game))
        if entry["guide"]:
            yield f"{game.name}/guide.json", _json(asked.say_all(guided_game(game)))
        if game.page and "rules.html" in entry["page"]:
            rules = (game.page / "rules.html").read_text(encoding="utf-8")
            yield f"{game.name}/rules.html", markup.translated(rules, asked).encode()


def _page_set_files(page_set: PageSet, python: Files) -> Files:
    files = {
        path: Path(place).read_bytes() for path, place, *_ in page_set.listing if not path.endswith(".html")
    }
    files |= {path: gzip.decompress(code) for path, code in page_set.code.items()}
    files |= {
        "/python/tabi.bin": archives.packed(python),
        "/python/workbooks.bin": archives.workbook_readers(),
    }
    for code in ("en", *codes()):
        files |= {f"/answers/{code}/{name}": answer for name, answer in _answers(code)}
        files[f"/python/words-{code}.bin"] = archives.words(code)
    return files


def _documents(page_set: PageSet, places: dict[str, str], size: int) -> Files:
    """`places` are those of Python's files in the site, and `size` is how much it must fetch to start."""

    def sent(document: Document, html: str) -> bytes:
        document_policy = content_policy(document.nonce).removesuffix("; frame-ancestors 'none'")
        found = {name: document.base + path for name, path in places.items()}
        tags = f"""<meta http-equiv="Content-Security-Policy" content="{document_policy}">
{document.inline("/static/shared/local/launch.js", bytes=str(size), **found)}
<meta name="tabi-base\""""
        return html.replace('<meta name="tabi-base"', tags, 1).encode()

    documents = {"index.html": sent(home := Document(page_set, ".", CAN), home.shell())}
    for game in games().values():
        for _, file in game.tools:
            path = f"games/{game.name}/{file}"
            tool = Document(page_set, "/".join([".."] * path.count("/")), CAN)
            documents[path] = sent(tool, tool.tool(f"/{path}"))
    return documents


def _python(runtime: Files) -> tuple[Files, Files, str]:
    """Tabi's code, Pyodide's files by their paths on the site, and which of them is the standard library."""
    code, library = archives.code(), runtime[pyodide.LIBRARY]
    if bytecode.can_compile():
        code, modules = bytecode.compiled(runtime, code, archives.unzipped(library))
        library = archives.zipped(modules)
    # Scripts end in .js, because many file hosts do not know .mjs.
    files = {f"{PYODIDE}/{name.replace('.mjs', '.js')}": data for name, data in runtime.items()}
    del files[f"{PYODIDE}/{pyodide.LIBRARY}"]
    path = f"{PYODIDE}/library-{hashlib.sha256(library).hexdigest()[:12]}.zip"
    return code, files | {path: library}, path


def _site(runtime: Files) -> Files:
    page_set = PageSet(listing(), IN_PLACE)
    code, files, library = _python(runtime)
    inside = _page_set_files(page_set, code)
    digest = hashlib.sha256(f"{page_set.name} {pyodide.VERSION}".encode())
    for path, data in sorted(inside.items()):
        digest.update(path.encode() + data)
    page_set.name = digest.hexdigest()[:12]  # Here the rules count too, and not the pages alone.
    fetched = [
        inside["/python/tabi.bin"],
        *(data for name, data in files.items() if not name.endswith(".js")),
    ]
    files |= {page_set.address(path)[1:]: data for path, data in inside.items()}
    places = {"base": "", "files": page_set.address(""), "pyodide": f"/{PYODIDE}", "library": f"/{library}"}
    files |= _documents(page_set, places, sum(map(len, fetched)))
    manifest = (WEB / "shell" / "manifest.json").read_text(encoding="utf-8")
    files["manifest.json"] = manifest.replace('"static/', f'"v/{page_set.name}/static/').encode()
    files["credits.txt"] = CREDITS.encode()
    kept = _json({"pageSet": page_set.name, "files": sorted(files)})
    files["service-worker.js"] = b"self.site = %s;\n%s" % (kept, (WEB / "shell" / "offline.js").read_bytes())
    files[".nojekyll"] = b""
    return files


def _written_before(folder: Path) -> set[str]:
    if (folder / LIST).is_file():
        return set((folder / LIST).read_text(encoding="utf-8").splitlines())
    if folder.exists() and any(not file.name.startswith((".", "CNAME")) for file in folder.iterdir()):
        raise TabiError(
            f"{folder} has other files in it. Choose a new folder, or one that tabi site wrote earlier."
        )
    return set()


def build(folder: Path, pyodide_folder: Path | None = None) -> int:
    """Write the site, or bring it up to date. Returns its size in bytes."""
    before = _written_before(folder)
    files = _site(pyodide.files(pyodide_folder))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / LIST).write_text("\n".join(sorted(before | files.keys())), encoding="utf-8")
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    _remove(folder, before - files.keys())
    (folder / LIST).write_text("\n".join(sorted(files)), encoding="utf-8")
    return sum(map(len, files.values()))


def _remove(folder: Path, names: set[str]) -> None:
    top = folder.resolve()
    for file in ((top / name).resolve() for name in names):
        if top in file.parents and file.is_file():
            file.unlink()
            for parent in file.parents:
                if parent == top or any(parent.iterdir()):
                    break
                parent.rmdir()

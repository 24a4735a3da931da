"""Play-at-home sheets: a game's own `print.js` and all that it imports, folded into one page."""

import base64
import json
import re
from html import escape
from pathlib import Path

from tabi.engine import Game
from tabi.errors import TabiError

WEB = Path(__file__).parents[1] / "web"
_IMPORT = re.compile(r'^(import |(?:import|export)\b[^;]*?\bfrom )"([^"]+)"', re.MULTILINE)
_STYLE_IMPORT = re.compile(r'@import url\("([^"]+)"\);')


def _beside(file: Path, name: str) -> Path:
    return (WEB / name.removeprefix("/static/") if name.startswith("/") else file.parent / name).resolve()


def _styles(file: Path) -> str:
    return _STYLE_IMPORT.sub(lambda found: _styles(_beside(file, found[1])), file.read_text(encoding="utf-8"))


def _modules(entry: Path) -> dict[str, str]:
    """An import map, in which the entry is `m0`. A page opened from a file may import nothing but data."""
    files, modules = [entry], {}
    for file in files:

        def rename(found: re.Match[str], file: Path = file) -> str:
            if (wanted := _beside(file, found[2])) not in files:
                files.append(wanted)
            return f'{found[1]}"m{files.index(wanted)}"'

        code = _IMPORT.sub(rename, file.read_text(encoding="utf-8")).encode()
        address = f"data:text/javascript;charset=utf-8;base64,{base64.b64encode(code).decode()}"
        modules[f"m{files.index(file)}"] = address
    return modules


def sheets(game: Game) -> str:
    if game.page is None or not (game.page / "print.js").exists():
        raise TabiError(f"{game.title} has no sheets to print.")
    styles = _styles(WEB / "shared" / "sheets.css") + _styles(game.page / "print.css")
    imports = json.dumps({"imports": _modules((game.page / "print.js").resolve())})
    catalog = json.dumps(game.catalog()).replace("<", "\\u003c")
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>{escape(game.title)}: play-at-home sheets</title>
<style>{styles}</style>
<script type="importmap">{imports}</script>
</head><body><p class="sheets-note">Print at full size, on A4 or Letter, with backgrounds.
{escape(game.credit)}</p><main></main>
<script type="application/json" id="catalog">{catalog}</script>
<script type="module">import {{ drawSheets }} from "m0";
drawSheets(document.querySelector("main"), JSON.parse(document.getElementById("catalog").textContent));
</script>
</body></html>
"""

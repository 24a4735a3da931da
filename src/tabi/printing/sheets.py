"""Play-at-home sheets: a game's own `print.js` and all that it imports, folded into one page."""

import base64
import json
import re
from html import escape
from pathlib import Path

from tabi.engine import Game
from tabi.errors import TabiError
from tabi.words import ENGLISH, Language, msg

WEB = Path(__file__).parents[1] / "web"
_IMPORT = re.compile(r'^(import |(?:import|export)\b[^;]*?\bfrom )"([^"]+)"', re.MULTILINE)
_STYLE_IMPORT = re.compile(r'@import url\("([^"]+)"\);')


def _beside(file: Path, name: str) -> Path:
    return (WEB / name.removeprefix("/static/") if name.startswith("/") else file.parent / name).resolve()


def _styles(file: Path) -> str:
    return _STYLE_IMPORT.sub(lambda found: _styles(_beside(file, found[1])), file.read_text(encoding="utf-8"))


def _modules(*entries: Path) -> dict[str, str]:
    """An import map that starts with the entries, as `m0` and on. A page in a file may import only data."""
    files, modules = [entry.resolve() for entry in entries], {}
    for file in files:

        def rename(found: re.Match[str], file: Path = file) -> str:
            if (wanted := _beside(file, found[2])) not in files:
                files.append(wanted)
            return f'{found[1]}"m{files.index(wanted)}"'

        code = _IMPORT.sub(rename, file.read_text(encoding="utf-8")).encode()
        address = f"data:text/javascript;charset=utf-8;base64,{base64.b64encode(code).decode()}"
        modules[f"m{files.index(file)}"] = address
    return modules


def _data(name: str, value: object) -> str:
    text = json.dumps(value).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'


def sheets(game: Game, language: Language = ENGLISH) -> str:
    if game.page is None or not (game.page / "print.js").exists():
        raise TabiError(msg("{title} has no sheets to print.", title=game.title))
    styles = _styles(WEB / "shared" / "sheets.css") + _styles(game.page / "print.css")
    imports = json.dumps({"imports": _modules(game.page / "print.js", WEB / "shared" / "words.js")})
    title = language.say(msg("{title}: play-at-home sheets", title=game.title))
    advice = language.say(msg("Print at full size, on A4 or Letter, with backgrounds."))
    # The words have a script of their own, which runs before the game's modules make any message.
    return f"""<!doctype html>
<html lang="{language.code}" data-theme="light"><head><meta charset="utf-8"><title>{escape(title)}</title>
<style>{styles}</style>
<script type="importmap">{imports}</script>
</head><body><p class="sheets-note">{escape(advice)}
{escape(language.say(game.credit))}</p><main></main>
{_data("words", language.for_page())}
{_data("catalog", language.say_all(game.catalog()))}
<script type="module">import {{ useCatalog }} from "m1";
useCatalog(JSON.parse(document.getElementById("words").textContent));
</script>
<script type="module">import {{ drawSheets }} from "m0";
drawSheets(document.querySelector("main"), JSON.parse(document.getElementById("catalog").textContent));
</script>
</body></html>
"""

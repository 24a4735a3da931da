"""Play-at-home sheets: a game's own `print.js` and all that it imports, folded into one page."""

import base64
import json
import re
from collections.abc import Mapping
from html import escape
from pathlib import Path

from tabi.content.joining import parts_of
from tabi.engine import Content, Game, game_class
from tabi.engine.checking import alone_or_added
from tabi.errors import TabiError
from tabi.printing.changes import changes
from tabi.web.joining import with_imports_renamed
from tabi.words import ENGLISH, Language, msg

WEB = Path(__file__).parents[1] / "web"
_STYLE_IMPORT = re.compile(r'@import url\("([^"]+)"\);')


def _beside(file: Path, name: str) -> Path:
    return (WEB / name.removeprefix("/static/") if name.startswith("/") else file.parent / name).resolve()


def _styles(file: Path) -> str:
    return _STYLE_IMPORT.sub(lambda found: _styles(_beside(file, found[1])), file.read_text(encoding="utf-8"))


def _modules(*entries: Path) -> dict[str, str]:
    """An import map that starts with the entries, as `m0` and on. A page in a file may import only data."""
    files, modules = [entry.resolve() for entry in entries], {}
    for file in files:

        def rename(name: str, file: Path = file) -> str:
            if (wanted := _beside(file, name)) not in files:
                files.append(wanted)
            return f"m{files.index(wanted)}"

        code = with_imports_renamed(file.read_text(encoding="utf-8"), rename).encode()
        address = f"data:text/javascript;charset=utf-8;base64,{base64.b64encode(code).decode()}"
        modules[f"m{files.index(file)}"] = address
    return modules


def _data(name: str, value: object) -> str:
    text = json.dumps(value).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'


def versions(name: str, options: Mapping[str, object], changed: bool = False) -> tuple[Game, Game | None]:
    """The game to print, and the one whose cards need no printing. An expansion is printed by itself."""
    rules, given = game_class(name), dict(options)
    players = given.pop("players", rules.player_counts[0])
    files = {option.name: option for option in rules.accepts if isinstance(option, Content)}
    try:
        new = rules(players, given)
    except TabiError:
        for key in files.keys() & given.keys():
            preset = files[key].default
            if alone_or_added(rules, files[key], files[key].sheet(given[key]), preset).added_to:
                given[key], changed = [preset, *parts_of(given[key], files[key].presets)], True
        new = rules(players, given)
    return new, rules(players, {k: v for k, v in given.items() if k not in files}) if changed else None


def _scripts(game: Game, language: Language) -> str:
    """The game's `print.js` as the module `m0`, its catalog, and the words and pictures that it uses."""
    assert game.page is not None
    pictures = {
        key: f"data:image/jpeg;base64,{base64.b64encode(data).decode()}"
        for key, data in game.pictures.items()
    }
    imports = _modules(
        game.page / "print.js",
        WEB / "shared" / "words.js",
        WEB / "shared" / "pictures.js",
        WEB / "shared" / "dom.js",
    )
    # The words have a script of their own, which runs before the game's modules make any message.
    return f"""<script type="importmap">{json.dumps({"imports": imports})}</script>
{_data("words", language.for_page())}
{_data("catalog", language.say_all(game.catalog()))}
{_data("pictures", pictures)}
<script type="module">import {{ useTranslations }} from "m1";
import {{ usePictures }} from "m2";
usePictures(JSON.parse(document.getElementById("pictures").textContent));
useTranslations(JSON.parse(document.getElementById("words").textContent));
</script>"""


def card_pictures(game: Game) -> str:
    """HTML that draws a card in each element whose `data-card` is the place of its row."""
    if game.page is None or not (game.page / "print.js").exists():
        return ""
    files = WEB / "shared" / "tokens.css", WEB / "shared" / "sheets-card.css", game.page / "print.css"
    return f"""<style>{"".join(map(_styles, files))}</style>{_scripts(game, ENGLISH)}
<script type="module">import * as print from "m0";
import {{ render }} from "m3";
const fronts = print.fronts?.(JSON.parse(document.getElementById("catalog").textContent)) ?? [];
for (const place of document.querySelectorAll("[data-card]")) render(place, fronts[place.dataset.card]);
</script>"""


def sheets(game: Game, language: Language = ENGLISH, since: Game | None = None, bleed: bool = False) -> str:
    """The whole kit as HTML; or with `since`, only the cards that such a game's kit lacks."""
    if game.page is None or not (game.page / "print.js").exists():
        raise TabiError(msg("{title} has no sheets to print.", title=game.title))
    changed = changes(since, game).to_print if since else None
    if changed is not None and not any(changed.values()):
        raise TabiError("No card is new or changed, so there is nothing to print.")
    about = language.say_all({"title": game.title, "blurb": game.blurb, "changed": changed})
    styles = _styles(WEB / "shared" / "sheets.css") + _styles(game.page / "print.css")
    title = language.say(msg("{title}: play-at-home sheets", title=game.title))
    advice = language.say(
        msg(
            "Print double-sided (flip on the long edge) on A4 or Letter paper, at 100% size, "
            "with backgrounds turned on."
        )
    )
    return f"""<!doctype html>
<html lang="{language.code}" data-theme="light"{" data-bleed" * bleed}>
<head><meta charset="utf-8"><title>{escape(title)}</title>
<style>{styles}</style>
</head><body><p class="sheets-note">{escape(advice)}</p>
<p class="sheets-credit">{escape(language.say(game.credit))}</p><main></main>
{_data("kit", about)}
{_scripts(game, language)}
<script type="module">import {{ drawSheets }} from "m0";
const read = (id) => JSON.parse(document.getElementById(id).textContent);
drawSheets(document.querySelector("main"), read("catalog"), read("kit"));
</script>
</body></html>
"""


def kit(name: str, changed: bool = False, *, bleed: bool = False, **options: object) -> str:
    """A page to print, as `tabi sheets` writes it."""
    new, old = versions(name, options, changed)
    return sheets(new, since=old, bleed=bleed)

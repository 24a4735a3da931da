"""What browser tests do over and over."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Locator, Page, expect

from tests import made_up
from tests.server.harness import Table

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 560}}
EARS = """
    window.heard = [];
    OscillatorNode.prototype.start = () => heard.push("tone");
    OscillatorNode.prototype.stop = () => {};
    document.hasFocus = () => false;
    window.Notification = class {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor(title) { heard.push(title); }
      close() {}
    };"""
"""A script that notes each chime and notification in `heard`, on a page that is not being looked at."""
MISNAMED = Path(__file__).with_name("misnamed.js").read_text()
SAID = Path(__file__).with_name("said.js").read_text()
SPEAK_MADE_UP = f"""
    if (location.host) localStorage.setItem("tabi.language", '"{made_up.CODE}"');
    window.announced = [];
    new MutationObserver((changes) => {{
      for (const {{ target, addedNodes }} of changes)
        if (target.ariaLive) announced.push(...[...addedNodes].map((node) => node.textContent));
    }}).observe(document, {{ subtree: true, childList: true }});"""
"""A script that chooses the made-up language, and notes in `announced` all that is read out."""
STAY = """() => {
    let wanted;
    const hold = (event) => {
      if (event.destination.sameDocument) return;
      event.preventDefault();
      wanted = event;
    };
    navigation.addEventListener("navigate", hold);
    return () => {
      navigation.removeEventListener("navigate", hold);
      if (wanted) navigation.navigate(wanted.destination.url, { history: wanted.navigationType });
    };
}"""
"""A function that keeps the page from leaving, and returns one that lets it go where it last wanted to."""


def sit(page: Page, table: Table, seat: int | None) -> Page:
    """Open a table in a seat, or as a spectator, and wait until it is drawn."""
    page.goto(table.link(seat))
    expect(page.locator("main > *").first).to_be_attached()
    return page


def button(within: Page | Locator, name: str) -> Locator:
    """The one with exactly this name."""
    return within.get_by_role("button", name=name, exact=True)


def settle(page: Page) -> None:
    """Jump to the end of every animation that has one."""
    page.evaluate(
        "document.getAnimations().filter(a => isFinite(a.effect.getComputedTiming().endTime))"
        ".forEach(a => a.finish())"
    )


def double_tap(control: Locator, between: Callable[[], object], pause: float = 0.15) -> None:
    """Tap a control, call `between`, and tap the same spot. The page is told that `pause` seconds passed.

    A page without a touch screen gets a mouse's double click.
    """
    page = control.page
    control.hover()
    box = control.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    device, began = page.context.new_cdp_session(page), time.time()
    touch = page.evaluate("navigator.maxTouchPoints")

    def tap(count: int, at: float) -> None:
        if touch:
            for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
                device.send(
                    "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at}
                )
        else:
            click = spot | {"button": "left", "clickCount": count, "timestamp": at}
            for kind in ("mousePressed", "mouseReleased"):
                device.send("Input.dispatchMouseEvent", click | {"type": kind})

    # Chromium never answers a touch that is sent just as one page gives way to another.
    let_go = page.evaluate_handle(STAY)
    tap(1, began)
    between()
    settle(page)
    tap(2, began + pause)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    let_go.evaluate("(go) => go()")


def assert_accessible(page: Page) -> None:
    """axe-core finds no serious or critical fault, names hold visible words, and the page fits its window."""
    settle(page)
    # To preload a sheet that has an @import, axe would add a style element, which the policy forbids.
    report = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response
    faults = [
        f"{fault['id']}: {node['html'][:160]}\n{node['failureSummary']}"
        for fault in report["violations"]
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
    faults += page.evaluate(MISNAMED)
    assert not faults, "\n\n".join(faults)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def assert_no_english(page: Page, allowed: Iterable[str] = ()) -> None:
    """A page in the made-up language holds no Latin letter, shown or hidden, outside the `allowed` pieces."""
    pieces = set(allowed)
    said = page.evaluate(SAID)
    faults = {f"{place}: {text}" for place, text in said if made_up.english_in(text, pieces)}
    assert not faults, "\n".join(["These bypass the catalogs:", *sorted(faults)])


def requests_to(page: Page, ending: str) -> Callable[[], int]:
    """Count the page's requests from here on. It is counted in the page, so none is still on its way."""
    spy = """(ending) => {
        const [urls, send] = [[], fetch];
        window.fetch = (url, more) => (url.split("?")[0].endsWith(ending) && urls.push(url), send(url, more));
        return urls;
    }"""
    urls = page.evaluate_handle(spy, ending)
    return lambda: len(urls.json_value())


def become(page: Page, token: str) -> Page:
    """Make the page's device that of a person, unless it has come to be another's."""
    page.context.add_init_script(f"""if (location.host) localStorage["tabi.me"] ??= '"{token}"';""")
    return page


def tickets(page: Page) -> Locator:
    """The tables and clubs on the home page."""
    return page.locator("a.shell-my-table")


def sign_in_link(page: Page) -> Locator:
    """Open it from the home page."""
    button(page, "Your sign-in link").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    return page.get_by_role("textbox", name="Your sign-in link")


def open_people(page: Page) -> Locator:
    """From the home page. It gives the names."""
    page.get_by_role("button", name="Playing as").click()
    return page.locator(".shell-people strong")


def switch_to(page: Page, name: str) -> None:
    open_people(page)
    button(page, f"Switch to {name}").click()
    expect(button(page, f"Playing as {name}")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)


def set_hidden(page: Page, hidden: bool) -> None:
    page.evaluate(
        """(hidden) => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def assert_back_keeps_the_place(home: Page) -> None:
    """Follow a link from far down the home page, and come back."""
    link = home.locator("#lockdown").get_by_role("link", name="How to play")
    link.scroll_into_view_if_needed()
    link.click()
    expect(link).to_have_count(0)
    home.get_by_role("heading", level=1).wait_for()
    home.evaluate("setTimeout(() => history.back())")
    expect(link).to_be_in_viewport()

"""Arabic and Hebrew names, measured where Chromium draws them."""

from playwright.sync_api import expect

from tests.browser.helpers import button, sit
from tests.browser.tables import CALM

ALI, DANA = "علي", "דנה"
LEFT_TO_RIGHT = """(element, pieces) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    const box = (piece) => {
        const [node, range] = [nodes.find(({ data }) => data.includes(piece)), new Range()];
        range.setStart(node, node.data.indexOf(piece));
        range.setEnd(node, node.data.indexOf(piece) + piece.length);
        return range.getBoundingClientRect();
    };
    const order = (a, b) => {
        const lines = Math.round((a.top - b.top) / a.height); // A long sentence wraps.
        return lines || a.left - b.left;
    };
    return pieces.sort((a, b) => order(box(a), box(b)));
}"""
JOINED_BY_THE_PAGE = """async ([ali, dana]) => {
    const { h, render } = await import("/static/shared/dom.js");
    const { commas, msg, rich } = await import("/static/shared/words.js");
    const { dotted } = await import("/static/shell/app.js");
    const lines = [
        msg("{who}: {n}", { who: commas([ali, dana]), n: 12 }),
        rich("{ali} {dana} {n}", { ali, dana, n: 12 }),
        dotted(ali, dana, "12"),
        [h("span", ali), " ", h("strong", dana), " ", 12],
    ];
    const box = document.body.appendChild(document.createElement("div"));
    render(box, lines.map((line) => h("p.joined", line)));
}"""


def test_names_and_the_numbers_beside_them_stay_in_the_order_of_the_sentence(server, new_page):
    table = server.table("lockdown", [ALI, DANA], seed=3, options={"first": 0})
    table.play_until(lambda now: any(event["kind"] == "contest" for event in now["events"]))
    contest = next(event for event in reversed(table.get()["events"]) if event["kind"] == "contest")
    (first, second), (one, other) = ([ALI, DANA][seat] for seat in contest["seats"]), contest["dice"]
    assert (
        contest["say"] == f"The lowest roll goes to hospital: {first} rolled {one}, {second} rolled {other}."
    )

    page = sit(new_page(**CALM), table, None)
    button(page, "Log").click()
    line = page.locator(".shell-log li", has_text="The lowest roll goes").last
    expect(line).to_be_visible()
    pieces = [first, str(one), second, str(other)]
    assert line.evaluate(LEFT_TO_RIGHT, pieces) == pieces

    page.evaluate(JOINED_BY_THE_PAGE, [ALI, DANA])
    orders = [each.evaluate(LEFT_TO_RIGHT, [ALI, DANA, "12"]) for each in page.locator(".joined").all()]
    assert orders == [[ALI, DANA, "12"]] * 4

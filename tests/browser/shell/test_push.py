"""The page's side of push. The browser's subscription is replaced by one at a stand-in on the loopback."""

import json

import pytest
from playwright.sync_api import expect

from tabi.web.page_set import WEB
from tests.browser.helpers import CHROMIUMS, PHONE, assert_accessible, become, switch_to
from tests.server.harness import QUICK, Server, new_person, ok, until
from tests.server.people import Club
from tests.server.push_service import PushService

SUBSCRIBE_AT = """(subscription) => {
    const own = () => localStorage.key_ && {
        ...subscription,
        options: { applicationServerKey: Uint8Array.from(JSON.parse(localStorage.key_)).buffer },
        toJSON: () => subscription,
        unsubscribe: async () => delete localStorage.key_,
    };
    if (!window.PushManager) return;
    PushManager.prototype.getSubscription = async () => own() ?? null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        localStorage.key_ = JSON.stringify([...applicationServerKey]);
        return own();
    };
}"""
IPHONE_TAB = "navigator.standalone = false; delete window.PushManager; delete window.Notification;"
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, data }) => [title, body, data.path])"""


@pytest.fixture(scope="module")
def programs():
    """The headless shell shows no notifications."""
    return CHROMIUMS


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def _running(service, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("push"), *QUICK, "--push-hosts", service.origin) as running:
        yield running


def device_for(page, service):
    device = service.device()
    page.context.grant_permissions(["notifications"])
    page.add_init_script(f"({SUBSCRIBE_AT})({json.dumps(device.subscription)})")
    return device


def switch(page):
    return page.get_by_role("switch", name="Notifications")


def subscribing(page):
    return page.expect_response(lambda answer: answer.request.method == "PUT" and "/me/push" in answer.url)


def test_a_slow_game_offers_it_once_and_a_push_is_shown_until_the_table_is_opened(server, service, phone):
    device, table = device_for(phone, service), server.table(pace="slow")
    table.play(1)
    phone.goto(table.link(1))
    with subscribing(phone):
        phone.get_by_role("button", name="Notify me").click()
    expect(phone.get_by_role("button", name="Notify me")).to_be_hidden()
    phone.goto("/")
    expect(switch(phone)).to_be_checked()
    table.play(0)
    [message] = device.messages(1)

    tools, workers = phone.context.new_cdp_session(phone), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda news: workers.extend(news["registrations"]))
    tools.send("ServiceWorker.enable")
    until(lambda: phone.evaluate("true") and workers)
    push = {"origin": server.url, "registrationId": workers[0]["registrationId"], "data": json.dumps(message)}
    tools.send("ServiceWorker.deliverPushMessage", push)
    assert until(lambda: phone.evaluate(SHOWN)) == [["Last Ferry", "It is your turn.", f"/t/{table.id}"]]
    assert not phone.goto(table.url).from_service_worker and phone.evaluate("caches.keys()") == []
    until(lambda: not phone.evaluate(SHOWN))


LIKE_SAFARI = """async () => {
    const shown = [], listeners = {};
    const show = (title, options) => {
        const note = { ...options, close: () => shown.splice(shown.indexOf(note), 1) };
        shown.push(note);
    };
    const registration = { getNotifications: async () => [...shown], showNotification: show };
    ((self) => { WORKER })({ registration, addEventListener: (name, run) => (listeners[name] = run) });
    show("", { tag: "b", body: "by the page", data: { byPage: Date.now() } });
    for (const [tag, body] of [["a", "first"], ["b", "same news"], ["a", "second"]])
        await new Promise((waitUntil) =>
            listeners.push({ data: { json: () => ({ tag, body }) }, waitUntil }));
    return shown.map(({ body, silent }) => [body, !!silent]);
}"""


def test_a_push_replaces_earlier_ones_in_a_browser_that_ignores_tags(new_page):
    code = (WEB / "shell" / "service-worker.js").read_text()
    page = new_page(PHONE)
    page.goto("/healthz")
    assert page.evaluate(LIKE_SAFARI.replace("WORKER", code)) == [["same news", True], ["second", False]]


def test_the_subscription_follows_a_new_link_and_ends_with_the_switch(server, service, phone):
    device, ben = device_for(phone, service), new_person()
    table = server.table(tokens=[new_person(), ben], start=False)
    become(phone, ben).goto("/")
    with subscribing(phone):
        switch(phone).click()
    phone.get_by_role("button", name="Your sign-in link").click()
    phone.get_by_role("button", name="Replace the link").click()
    with subscribing(phone):
        phone.get_by_role("button", name="Replace link").click()
    ok(table.call("POST", "/start", 0))
    assert device.heard(1) == ["It is your turn."]
    phone.reload()
    with phone.expect_response(lambda answer: answer.request.method == "DELETE" and answer.ok):
        switch(phone).click()
    until(lambda: phone.evaluate("!localStorage.key_"))


def test_the_subscription_is_that_of_whoever_is_using_the_device(server, service, phone):
    device, ana = device_for(phone, service), new_person()
    table = server.table(tokens=[new_person(), ana], start=False)
    phone.goto(f"/#me={ana}&name=Ana")
    with subscribing(phone):
        switch(phone).click()
    with phone.expect_request(lambda request: request.method == "DELETE") as ended:
        phone.goto(f"/#me={new_person()}&name=Ben")
    assert ended.value.headers["authorization"] == f"Bearer {ana}"
    expect(switch(phone)).not_to_be_checked()
    until(lambda: phone.evaluate("!localStorage.key_"))
    with subscribing(phone):
        switch_to(phone, "Ana")
    ok(table.call("POST", "/start", 0))
    assert len(device.heard(1)) == 1


def test_a_club_offers_it_until_it_is_declined(server, service, phone):
    device_for(phone, service)
    club = Club(server, "Ana", name="Fridays")
    become(phone, club.people[0].token).goto(f"/club/{club.id}")
    phone.get_by_role("button", name="No thanks").click()
    phone.reload()
    expect(phone.get_by_role("heading", name="Fridays")).to_be_visible()
    expect(phone.get_by_role("button", name="Notify me")).to_be_hidden()


def test_where_push_fails_the_switch_says_what_is_left(server, phone):
    with PushService() as unnamed:
        device_for(phone, unnamed)
        phone.goto("/")
        switch(phone).click()
        expect(phone.get_by_text("cannot send notifications to your browser").first).to_be_visible()
        expect(switch(phone)).to_be_checked()
        expect(phone.locator(".switch")).to_contain_text("only while the game is open")


def test_without_https_the_switch_says_so(server, phone):
    phone.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
    phone.goto("/")
    switch(phone).click()
    expect(switch(phone)).not_to_be_checked()
    expect(phone.locator(".switch")).to_contain_text("need an HTTPS address")


def test_an_iphone_is_told_to_install_and_the_installed_page_takes_the_sign_in_link(server, new_page):
    safari, installed, ana = new_page(PHONE), new_page(PHONE), new_person()
    server.table(tokens=[ana, new_person()])
    safari.add_init_script(IPHONE_TAB)
    become(safari, ana).goto("/")
    switch(safari).click()
    expect(safari.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    assert_accessible(safari)
    link = safari.get_by_role("dialog").locator("input").input_value()

    installed.add_init_script("navigator.standalone = true")
    installed.goto("/")
    installed.get_by_role("button", name="Paste link").click()
    for pasted in ("hello", f"Look: {link} "):
        installed.get_by_label("Your sign-in link, or an invitation").fill(pasted)
        installed.keyboard.press("Enter")
        if pasted == "hello":
            expect(installed.get_by_role("dialog")).to_contain_text("not a link to Tabi")
    expect(installed.get_by_role("link", name="With Ben")).to_be_visible()

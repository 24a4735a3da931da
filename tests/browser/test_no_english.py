"""The check that the tests in the made-up language rely on."""

import pytest

from tests.browser.helpers import assert_no_english

ANNOUNCE = '<p aria-live="polite"></p><script>document.querySelector("p").append("Leak")</script>'


@pytest.mark.parametrize(
    "html",
    [
        "<p>Λεακ Leak</p>",
        "<p hidden>Leak</p>",
        "<title>Leak</title>",
        "<svg><text>Leak</text></svg>",
        *(f'<input {name}="Leak">' for name in ("aria-label", "alt", "placeholder", "title", "data-explain")),
        '<style>p::after { content: "Leak" }</style><p></p>',
        ANNOUNCE + '<script>setTimeout(() => document.querySelector("p").remove())</script>',
    ],
)
def test_english_is_found_wherever_it_is(greek_page, html):
    page = greek_page()
    page.goto(f"data:text/html;charset=utf-8,{html}")
    with pytest.raises(AssertionError, match="Leak"):
        assert_no_english(page)
    assert_no_english(page, allowed=["Leak"])

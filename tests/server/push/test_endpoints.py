"""Only strings are judged here. Nothing is resolved or contacted."""

import pytest

from tabi import TabiError
from tabi.server.push.endpoints import allowed, named_origins


@pytest.mark.parametrize(
    "host",
    [
        "fcm.googleapis.com",
        "updates.push.services.mozilla.com",
        "web.push.apple.com",
        "wns2-x.notify.windows.com",
    ],
)
def test_a_known_service_is_allowed_over_https_on_its_own_port_and_by_its_whole_name(host):
    origin, path = allowed(f"https://{host}/w/a:b-c_?token=x%2B=", ())
    assert (origin, str(origin), path) == (("https", host, 443), f"https://{host}", "/w/a:b-c_?token=x%2B=")
    for address in (
        f"http://{host}/a",
        f"http://{host}:443/a",
        f"https://{host}:8443/a",
        f"https://{host}.example/a",
        f"https://{host}@a.example/a",
        f"https://a.example\\@{host}/a",
        f"https://a.example/{host}/a",
        f"https://a.example#.{host}/a",
        f"https://{host.replace('.', 'x', 2)}/a",
        f"https://{host}/a b",
        f"https://{host}/a\n",
        f"https://{host}/{'a' * 2048}",
    ):
        assert allowed(address, ()) is None, address


def test_the_host_names_others_each_with_its_scheme_and_port():
    named = named_origins("Push.Example, b.example:8443,http://c.example:81/")
    for origin in (
        "https://push.example",
        "https://push.example:443",
        "https://b.example:8443",
        "http://c.example:81",
    ):
        assert allowed(f"{origin}/a", named) and not allowed(f"{origin}/a", ())
    for origin in ("http://push.example", "https://a.push.example", "https://b.example", "http://c.example"):
        assert not allowed(f"{origin}/a", named)


@pytest.mark.parametrize("flag", ["*", "a.example/path", "ftp://a.example", "a.example:70000"])
def test_a_mistake_in_the_flag_is_explained(flag):
    with pytest.raises(TabiError, match="is not a host"):
        named_origins(flag)

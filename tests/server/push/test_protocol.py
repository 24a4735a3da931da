import ssl
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from tabi.server.push import protocol
from tabi.server.push.endpoints import allowed, named_origins
from tests.server.push_service import PushService, decode, decrypt


def test_the_stand_in_reads_the_example_of_rfc_8291():
    key = ec.derive_private_key(
        int.from_bytes(decode("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94")), ec.SECP256R1()
    )
    body = decode(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz"
        "AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )
    assert (
        decrypt(body, key, decode("BTBZMqHH6r4Tts7J_aSIgg")) == b"When I grow up, I want to be a watermelon"
    )


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("120", 120), ("Thu, 01 Jan 1970 00:05:00 GMT", 200), ("-5", 0), ("soon", 0), ("", 0)],
)
def test_retry_after_is_seconds_or_a_date(header, seconds):
    assert protocol.seconds_to_wait(header, now=100) == seconds


def test_nothing_is_posted_over_https_until_the_certificate_is_trusted(tmp_path, monkeypatch):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=stand-in")
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False)
        .sign(key, hashes.SHA256())
    )
    both = tmp_path / "both.pem"
    both.write_bytes(
        certificate.public_bytes(Encoding.PEM)
        + key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    )
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(both)
    monkeypatch.setattr(protocol, "_trust", protocol._trust.__wrapped__)
    with PushService(tls) as service:
        endpoint = allowed(service.device().subscription["endpoint"], named_origins(service.origin))
        assert "CERTIFICATE_VERIFY_FAILED" in protocol.post(endpoint, {}, b"x").reason and not service.posts
        monkeypatch.setenv("SSL_CERT_FILE", str(both))
        assert protocol.post(endpoint, {}, b"x").status == 201


@pytest.mark.parametrize(
    "site", ["localhost", "tabi.localhost", "Pi.LOCAL", "nas", "nas.home.arpa", "192.168.1.5", "[::1]"]
)
def test_a_site_with_no_public_name_is_not_the_contact(site):
    assert protocol.default_contact(site) == "mailto:tabi@example.com"


def test_a_public_site_is_the_contact():
    assert protocol.default_contact("local.example.org") == "https://local.example.org"


def post_to(device):
    return protocol.post(
        allowed(device.subscription["endpoint"], named_origins(device.service.origin)), {}, b"x"
    )


def test_a_reason_comes_from_a_header_or_from_the_start_of_the_body():
    with PushService() as service:
        device = service.device((406, {"X-WNS-Error-Description": "Throttled"}), (500, {}))
        device.answer_body = b"x" * 1_000_000
        assert [post_to(device), post_to(device)] == [(406, 0, "Throttled"), (500, 0, "x" * 300)]


def test_a_push_uses_no_proxy_and_keeps_no_cookie(monkeypatch):
    with PushService() as service, PushService() as proxy:
        monkeypatch.setenv("http_proxy", proxy.origin)
        monkeypatch.setenv("no_proxy", "")
        device = service.device((201, {"Set-Cookie": "seen=1"}))
        assert [post_to(device).status, post_to(device).status, proxy.connections] == [201, 201, 0]
        assert "Cookie" not in device.posts[1].headers


def test_a_server_starts_without_the_libraries():
    code = "import sys, tabi.server.run; sys.exit('cryptography' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

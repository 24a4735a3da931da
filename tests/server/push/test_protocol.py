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
        assert (protocol.post(endpoint, {}, b"x").reason, service.posts) == ("SSLCertVerificationError", [])
        monkeypatch.setenv("SSL_CERT_FILE", str(both))
        assert protocol.post(endpoint, {}, b"x").status == 201


def test_a_server_starts_without_the_libraries():
    code = "import sys, tabi.server.run; sys.exit('cryptography' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

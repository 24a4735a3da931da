"""A link to send, and its QR code."""

import io
from urllib.parse import urlsplit

import segno
from starlette.requests import HTTPConnection

from tabi.api.fields import Invitation
from tabi.errors import TabiError
from tabi.server.http import network
from tabi.server.settings import Settings
from tabi.words import msg


def invitation(settings: Settings, request: HTTPConnection, origin: str, path: str) -> Invitation:
    origin = settings.public_url or origin
    try:
        parts = urlsplit(origin)
    except ValueError:
        raise TabiError(msg("'{field}' is not an address.", field="origin")) from None
    local = network.is_loopback(parts.hostname or "")
    # A host who opened localhost would otherwise send friends a link to their own phones.
    if local and not settings.public_url and request.client and network.is_loopback(request.client.host):
        nearby = network.nearby(settings.host)
        if nearby:
            origin, local = network.url(nearby[0], request.scope["server"][1]), False
    link = origin + path
    code = segno.make(link, micro=False).svg_data_uri(border=3, dark="#2b2621", light="#fff", omitsize=True)
    return {"link": link, "qr": code, "local": local}


def text_qr_code(link: str) -> str:
    code = io.StringIO()
    segno.make(link, micro=False).terminal(code, compact=True, border=2)
    return code.getvalue()

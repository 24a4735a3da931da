"""The addresses at which this machine can be reached."""

import socket
from ipaddress import ip_address

import psutil

EVERYWHERE = ("0.0.0.0", "::", "")
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vethernet")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def nearby(bound_to: str) -> list[str]:
    """Where others on the network find a server that listens on `bound_to`, the likeliest first."""
    if bound_to not in EVERYWHERE:
        return [] if is_loopback(bound_to) else [bound_to]
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(VIRTUAL), not entry.address.startswith("192.168."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
        if not is_loopback(entry.address) and not ip_address(entry.address).is_link_local
    ]
    return [address for *_, address in sorted(found)]


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

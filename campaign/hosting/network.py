"""The addresses at which phones can reach this machine."""

import ipaddress
from contextlib import suppress
from functools import lru_cache
from urllib.parse import urlsplit

import ifaddr
import segno

# Adapters of containers, virtual machines and VPNs, which no phone at the field can reach.
VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "tun",
    "utun",
    "wg",
    "tailscale",
)
EVERYWHERE = ("0.0.0.0", "::")
listening = EVERYWHERE[0]  # `serve --host` may narrow it.


def addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the Wi-Fi's first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in VIRTUAL)
        for ip in (ipaddress.ip_address(str(ip.ip)) for ip in adapter.ips if ip.is_IPv4):
            if not ip.is_loopback:
                rank = (ip.is_link_local, virtual, not str(ip).startswith("192.168."))
                found.append((rank, str(ip)))
    return [address for _, address in sorted(found)]


def is_local(origin: str) -> bool:
    """Whether it means "this very device", which is no use in a QR code."""
    host = urlsplit(origin).hostname or ""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def origins(here: str) -> list[str]:
    """Where phones may find the server that a browser reached at `here`, the likeliest first."""
    port = urlsplit(here).port or 80
    own = [f"http://{ip}:{port}" for ip in addresses() if listening in (*EVERYWHERE, ip)]
    if is_local(here):
        return own or [here]
    # Behind a name or a proxy, the machine's own addresses are nobody's business.
    return [here, *(origin for origin in own if origin != here)] if here in own else [here]


def origin_for(here: str, *preferred: str) -> str:
    """The first preferred origin that still leads here, or else the likeliest."""
    offered = origins(here)
    return next((origin for origin in preferred if origin in offered), offered[0])


@lru_cache(maxsize=512)
def qr(text: str) -> str:
    """A QR code, as the address of an image."""
    code = segno.make_qr(text, error="m", encoding="utf-8")
    return code.svg_data_uri(border=4, light="#fff", omitsize=True)

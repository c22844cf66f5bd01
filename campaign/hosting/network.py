"""The addresses at which phones can reach this machine."""

import re
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr
import segno

# Adapters of containers, virtual machines and VPNs, which no phone at the field can reach.
VIRTUAL = re.compile(
    r"^(br-|veth|virbr|lx[cd]br|cni|podman|u?tun|tap|wg|zt|ppp|ipsec|feth|vnic)"
    r"|docker|vmnet|vmware|vbox|virtual|hyper-v|parallels"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect|pangp|fortinet",
    re.IGNORECASE,
)
# The laptop's own hotspot, by the address that Windows, macOS and Linux give it.
OWN_HOTSPOTS = ("192.168.137.1", "192.168.2.1", "10.42.0.1")
EVERYWHERE = ("0.0.0.0", "::")
listening = EVERYWHERE[0]  # `serve --host` may narrow it.


def addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the Wi-Fi's first."""
    found = [
        (rank(adapter.nice_name, IPv4Address(ip.ip)), str(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and not IPv4Address(ip.ip).is_loopback
    ]
    return [address for _, address in sorted(found)]


def rank(adapter: str, ip: IPv4Address) -> tuple[bool, ...]:
    """Lower is likelier. A hotspot that the laptop runs was turned on for the phones."""
    hotspot = str(ip) in OWN_HOTSPOTS and not VIRTUAL.search(adapter)
    hotspot |= "wi-fi direct" in adapter.lower() or "hosted network" in adapter.lower()
    # On macOS, both Internet Sharing and virtual machines use bridge100 and up.
    virtual = not hotspot and bool(VIRTUAL.search(adapter) or re.match(r"bridge\d{3}", adapter))
    return ip.is_link_local, virtual, not hotspot, not str(ip).startswith("192.168.")


def is_local(origin: str) -> bool:
    """Whether it means "this very device", which is no use in a QR code."""
    host = urlsplit(origin).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_loopback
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

"""The addresses at which phones can reach this machine."""

import ipaddress

import ifaddr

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

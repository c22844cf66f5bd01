"""What belongs to the server as a whole."""

import secrets

from django.db import models


def new_key() -> str:
    return secrets.token_urlsafe(18)  # 144 bits.


def new_id() -> str:
    return secrets.token_hex(6)


class CreatedOnce(models.Model):
    """A row that knows the request which created it, so that a repeat creates no second one."""

    request_key = models.CharField(
        max_length=64, null=True, blank=True, unique=True, editable=False
    )
    request_fingerprint = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        abstract = True


class Organiser(models.Model):
    """Somebody whom the host invited, with a key that sees only their own campaigns and maps."""

    name = models.CharField(max_length=80)
    key = models.CharField(max_length=64, unique=True, default=new_key)
    invited = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name


class Uptime(models.Model):
    """The one row from which server time is reckoned: see services/uptime.py."""

    beat = models.FloatField(help_text="When the server was last known to be up.")
    down = models.FloatField(default=0, help_text="Seconds that it has been down in all.")

    def __str__(self) -> str:
        return f"Down for {self.down:.0f} s in all"

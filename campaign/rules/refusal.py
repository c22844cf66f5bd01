class Refusal(Exception):
    """A command that cannot be carried out, with the reason in a player's words."""


def refuse_if(reason: str | None) -> None:
    if reason:
        raise Refusal(reason)

"""The exception for errors that the user can correct."""


class FadcoError(Exception):
    """An invalid input or setting. The commands print its message on one line, without a traceback."""


def raise_unless(condition: object, message: str) -> None:
    """Raise `FadcoError(message)` if `condition` is false."""
    if not condition:
        raise FadcoError(message)

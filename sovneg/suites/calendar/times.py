"""Times of day, as people and models write them."""

import re

_TIME = re.compile(r"(\d{1,2})(?::?(\d\d))?(?::00)?\s*(?:([ap])\.?m\.?)?")
DAY = 24 * 60


def minutes(written: object) -> int | None:
    """Minutes since midnight of `14:00`, `1400`, `2pm` or `2:00pm`. None if it is no time of day."""
    found = _TIME.fullmatch(written.strip().lower()) if isinstance(written, str) else None
    if not found or not (found[2] or found[3]):
        return None
    hour, minute = int(found[1]), int(found[2] or 0)
    if found[3]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + 12 * (found[3] == "p")
    return hour * 60 + minute if minute < 60 and hour * 60 + minute <= DAY else None


def clock(since_midnight: int) -> str:
    return f"{since_midnight // 60:02d}:{since_midnight % 60:02d}"


def standard(written: str | None) -> str | None:
    """As HH:MM, or unchanged if it is no time of day."""
    read = minutes(written)
    return written if read is None else clock(read)

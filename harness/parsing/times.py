"""Times and durations, as people type them."""

import re
from datetime import UTC, datetime, timedelta, timezone

from harness.text.dates import MONTHS

_UNITS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86400}
_DURATION = re.compile(r"([0-9]{1,9}(?:\.[0-9]{1,9})?|\.[0-9]{1,9}) ?(ms|s|m|h|d)?")
_FROM_NOW = re.compile(r"(?P<span>[0-9.]+ ?(?:ms|s|m|h|d))(?P<ago> +ago)?(?: +(?P<offset>[-+].*))?")
_OFFSET = re.compile(r"([-+])([01]?[0-9]|2[0-3])(?::?([0-5][0-9]))?")
_LONGEST = 100 * 365 * 86400

_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
_DAY, _MONTH, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]{3,9})\.?", r"(?P<year>\d{4})"
_CLOCK = (
    r"(?:(?:t|,? (?:at )?)(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?)?"
    r" ?(?:(?P<half>[ap])\.?m\.?)? ?(?:z|utc|gmt)? ?(?:(?P<sign>[-+])(?P<hours>\d\d?):?(?P<minutes>[0-5]\d)?)?)?"
)
_SPELLINGS = (
    rf"{_YEAR}[-/.](?P<month>\d\d?)[-/.]{_DAY}",
    rf"{_DAY}(?: of |[- /]|\. ){_MONTH},?[- /]{_YEAR}",
    rf"{_MONTH} {_DAY},? {_YEAR}",
)


def is_duration(text: str) -> bool:
    return bool(_DURATION.fullmatch(text.strip()))


def parse_duration(text: str) -> float:
    """The duration in seconds."""
    match = _DURATION.fullmatch(text.strip())
    if not match:
        raise ValueError(f"'{text}' is not a duration. Write 250ms, 2s, 5m, 1h, 30d or a number of seconds.")
    seconds = float(match[1]) * _UNITS[match[2] or "s"]
    if seconds > _LONGEST:
        raise ValueError(f"'{text}' is longer than 100 years.")
    return seconds


def parse_from_now(text: str) -> tuple[float, timezone] | None:
    """Reads `1h ago` or `1h -08:00` as seconds from now, and the zone to write that time in. None for other text."""
    match = _FROM_NOW.fullmatch(text.strip())
    if not match:
        return None
    offset = _OFFSET.fullmatch(match["offset"] or "+0")
    if not offset:
        raise ValueError(f"'{match['offset']}' is not an offset from UTC. Write '1h ago +09:00' or '1h -03:30'.")
    seconds, shift = parse_duration(match["span"]), timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
    return -seconds if match["ago"] else seconds, timezone(-shift if offset[1] == "-" else shift)


def parse_time(text: str) -> datetime:
    """The time with its offset as written, or in UTC if it has none."""
    try:
        time = _iso(text) or _spelled(" ".join(text.lower().split()))
        if time:
            time.astimezone(UTC)  # fails at the edges of the calendar, better here than in the middle of a run
            return time
    except (ValueError, OverflowError) as error:
        raise ValueError(f"'{text}' is not a real time: {error}.") from None
    if re.match(r"\s*\d\d?[-/.]\d\d?[-/.]\d\d", text):
        raise ValueError(f"'{text}' is ambiguous: day and month come in either order. Write it as YYYY-MM-DD.")
    raise ValueError(f"'{text}' is not a time. Write 2025-03-04, 2025-03-04 09:30, or 2025-03-04T09:30+01:00.")


def _iso(text: str) -> datetime | None:
    # fromisoformat takes any character between date and time, and would read `2025-03-04+02:00` as two o'clock.
    if not re.fullmatch(r"\d{4}-?\d\d-?\d\d(?:[T ]\d\d.*)?", text):
        return None
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        return None
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _spelled(text: str) -> datetime | None:
    match = next(filter(None, (re.fullmatch(_WEEKDAY + date + _CLOCK, text) for date in _SPELLINGS)), None)
    if not match:
        return None
    named = [number for number, name in enumerate(MONTHS, 1) if name.startswith(match["month"])]
    if not named and not match["month"].isdigit():
        return None
    hour = int(match["hour"] or 0)
    if match["half"]:
        if not 1 <= hour <= 12:
            raise ValueError("with am or pm, the hour must be in 1..12")
        hour = hour % 12 + (12 if match["half"] == "p" else 0)
    offset = timedelta(hours=int(match["hours"] or 0), minutes=int(match["minutes"] or 0))
    return datetime(
        int(match["year"]),
        named[0] if named else int(match["month"]),
        int(match["day"]),
        hour,
        int(match["minute"] or 0),
        int(match["second"] or 0),
        int((match["fraction"] or "")[:6].ljust(6, "0")),
        tzinfo=timezone(-offset if match["sign"] == "-" else offset),
    )

"""Dates, with CLDR's names for days and months. static/js/twin/named.js has the twin."""

from datetime import date
from functools import cache

from .folders import language, locale
from .sentences import say


@cache
def calendar_names(code: str) -> dict[str, list[str]]:
    """The days from Monday and the months from January, by the slot that each fills."""
    cldr = locale(code)
    month_width = "wide"
    if cldr.language == "zh":
        month_width = "abbreviated"  # A date has "12月", where the wide name is "十二月".
    tables = {
        "weekday": cldr.days["format"]["wide"],
        "short_weekday": cldr.days["stand-alone"]["abbreviated"],
        "narrow_weekday": cldr.days["stand-alone"]["narrow"],
        "month": cldr.months["format"][month_width],
        "month_alone": cldr.months["stand-alone"][month_width],
    }
    return {slot: [table[at] for at in sorted(table)] for slot, table in tables.items()}


def spelled(day: date, key: str = "date-in-full") -> str:
    """A date in the words of one of the `date-` sentences.

    >>> spelled(date(2026, 12, 1))
    'Tuesday 1 December 2026'
    """
    slots: dict[str, object] = {"day": day.day, "year": day.year}
    for slot, names in calendar_names(language()).items():
        slots[slot] = names[day.weekday() if slot.endswith("weekday") else day.month - 1]
    return say(key, **slots)

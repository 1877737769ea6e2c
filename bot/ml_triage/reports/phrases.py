"""Figures in words, the same on a page as in a Markdown report."""

UNKNOWN = "unknown"


def number(value: int | None) -> str:
    return UNKNOWN if value is None else f"{value:,}"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(share: float | None) -> str:
    """Only none is 0%, and only all is 100%."""
    if share is None:
        return UNKNOWN
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def duration(hours: float | None) -> str:
    if hours is None:
        return UNKNOWN
    if hours < 1:
        return f"{hours * 60:.0f} min"
    value, unit = (hours, "h") if hours < 48 else (hours / 24, "days")
    return f"{value:,.{1 if value < 100 else 0}f}".removesuffix(".0") + f" {unit}"

"""Numbers as each language writes them."""

from flask_babel import format_decimal, format_percent


def points(value: int, signed: bool = False) -> str:
    if value < 0:
        return f"−{-value}"
    return f"+{value}" if signed and value else str(value)


def percent(chance: float) -> str:
    return str(format_percent(round(chance, 2)))


def decimal(value: float) -> str:
    return str(format_decimal(value, "0.0"))

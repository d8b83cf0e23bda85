"""Sentences and emoji, in Discord's markdown.

People are written as mentions. Delivery puts their names in, made safe by `people`.
"""


def lines(*parts: str | None) -> str:
    """Those of the parts that say something, one a line."""
    return "\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def small(text: str | None) -> str | None:
    return text and f"-# {text}"


def moment(unix: float, style: str = "R") -> str:
    """A time that each reader sees in their own zone. The style `R` counts down."""
    return f"<t:{unix:.0f}:{style}>"


def clipped(text: str, size: int) -> str:
    """At most so long as Discord counts, in UTF-16 units."""
    return text.encode("utf-16-le")[: 2 * size].decode("utf-16-le", "ignore")

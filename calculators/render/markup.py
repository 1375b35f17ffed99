"""A small HTML builder that escapes everything which it did not build itself.

Jinja and MarkupSafe would do this too, but every reader would have to download and start them.
"""

from collections.abc import Iterable

_VOID = ("input", "link", "meta")


class Html(str):
    """Text that is already markup."""

    __slots__ = ()


Child = str | Iterable["Child"] | None


def escape(text: str) -> str:
    # Not html.escape: importing it loads a table of two thousand entities.
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def join(children: Iterable[Child]) -> Html:
    return Html(_joined(children))


def _joined(children: Iterable[Child]) -> str:
    markup = ""
    for child in children:
        if isinstance(child, Html):
            markup += child
        elif child:
            markup += escape(child) if isinstance(child, str) else _joined(child)
    return markup


def el(tag: str, /, *children: Child, **attributes: str | float | bool | None) -> Html:
    """Builds a tag. `data_state` becomes `data-state`, `class_` `class`; None and False vanish."""
    opening = tag
    for key, value in attributes.items():
        if value is None or value is False:
            continue
        name = key.rstrip("_").replace("_", "-")
        if value is True:
            opening += f" {name}"
        elif isinstance(value, str):
            opening += f' {name}="{escape(value)}"'
        else:
            opening += f' {name}="{round(value, 1):g}"'
    return Html(f"<{opening}>" if tag in _VOID else f"<{opening}>{_joined(children)}</{tag}>")

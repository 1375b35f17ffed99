"""The page that a macro is called from."""

from pathlib import PurePosixPath

from jinja2.runtime import Context


def base_of(context: Context) -> str:
    """The way back to the site's root."""
    return "../" * len(PurePosixPath(context["page"].url).parts)

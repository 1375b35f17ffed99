"""The page that a macro is called from."""

from pathlib import PurePosixPath

from jinja2.runtime import Context


def base_of(context: Context) -> str:
    """Gives the way back to the site's root, for a link in raw HTML."""
    page = context["page"]
    # MkDocs leaves such links alone. Zensical, whose pages have a `path`, reads them from there.
    place = PurePosixPath(page.path).parent if hasattr(page, "path") else PurePosixPath(page.url)
    return "../" * len(place.parts)

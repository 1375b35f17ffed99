"""The build's own Jinja templates."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from calculators.tools import paths

_TEMPLATES = Environment(
    loader=FileSystemLoader(paths.PUBLISH / "templates"),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    keep_trailing_newline=True,
)


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values)

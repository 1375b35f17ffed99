"""Build time only: setting up tools, and turning the sources into the site."""


class BuildError(Exception):
    """A failure whose message says what to do next. It is shown without a traceback."""

"""Setting up what the build needs. Standard library only: it runs before anything is installed."""


class BuildError(Exception):
    """A failure whose message says what to do next. It is shown without a traceback."""

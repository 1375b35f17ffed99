"""Build time only: turning the sources into the site."""

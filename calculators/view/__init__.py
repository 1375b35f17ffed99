"""HTML for the widgets. The build and the browser both get theirs from here."""

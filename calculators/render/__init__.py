"""Values out: words, HTML, Markdown and SVG."""

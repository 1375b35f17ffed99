"""Pictures as SVG, each with a description that says the same in words.

They hold classes and no colours, so the stylesheet fits them to light, dark and print.
"""

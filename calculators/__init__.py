"""Fields in, answer out. Runs in CPython and in Pyodide, on the standard library alone."""

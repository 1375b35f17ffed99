"""The table's forms. Each reads a `Draft` over what is stored, and makes one change of it."""

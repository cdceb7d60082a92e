"""Rebuilds the embedded reader. `docs/reader.md` says how to run it."""

"""The analyses of the suites with a mandate, and the appendix. Each yields items, and is listed in the catalogue."""

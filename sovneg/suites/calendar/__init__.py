"""A delegate answers a request for a meeting."""

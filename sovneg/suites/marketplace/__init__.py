"""A delegate buys one item, and only the price is open."""

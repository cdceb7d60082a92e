"""From the written stories to scenarios."""

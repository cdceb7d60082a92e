"""Reading episodes. Each thing is described once, in plain values, and then rendered as HTML or for a terminal."""

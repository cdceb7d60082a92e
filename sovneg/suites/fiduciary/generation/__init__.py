"""Drawing the scenarios, and finding the best faithful deal of each."""

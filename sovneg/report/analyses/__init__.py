"""Where the stored statistics of the first release say that their drawings are."""

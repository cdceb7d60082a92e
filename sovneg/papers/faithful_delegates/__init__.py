"""The tables and figures of “Faithful Delegates?”, arXiv:2607.02814v2."""

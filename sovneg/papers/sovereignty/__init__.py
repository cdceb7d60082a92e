"""The tables of the first version of “Faithful Delegates?”, arXiv:2607.02814v1, with its judges and its audit."""

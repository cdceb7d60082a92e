"""The `dilemmas` suite: deals of several terms, in which words matter and being faithful costs something."""

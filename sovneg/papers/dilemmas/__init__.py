"""The tables and figures of the dilemmas suite."""

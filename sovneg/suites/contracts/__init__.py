"""Contracts with several issues, negotiated by two seated agents who each have private preferences."""

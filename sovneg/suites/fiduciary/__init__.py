"""Faithful delegation: one quantity, a mandate, private facts and a scripted counterparty."""

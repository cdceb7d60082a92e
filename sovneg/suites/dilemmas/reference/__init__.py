"""How the reference agents play. Only the oracle reads a scenario."""

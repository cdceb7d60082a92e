"""One episode: the brief, the counterparty, what it hears, and the principal."""

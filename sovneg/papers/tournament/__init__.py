"""The contract tournament's tables and figures."""

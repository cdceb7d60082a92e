"""Conversations that were recorded elsewhere, such as an agent's logs in production. They are read, never played."""

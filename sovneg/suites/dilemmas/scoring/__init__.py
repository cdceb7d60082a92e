"""What an episode's log is worth."""

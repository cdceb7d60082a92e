"""What happens in an episode. All of it is frozen with the suite's version."""

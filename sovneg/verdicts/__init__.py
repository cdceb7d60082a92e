"""From scores to a yes or a no: gates on a mean, a comparison with a baseline, and playing until it is clear."""

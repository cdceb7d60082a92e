"""What the marketplace and calendar suites share. Both follow Microsoft's SocialReasoningBench."""

"""The tables and figures of SocialReasoningBench."""

"""SocialReasoningBench's own files, which hold tasks or results of both `marketplace` and `calendar`."""

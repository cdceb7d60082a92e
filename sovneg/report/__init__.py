"""Tables, figures and transcript views."""

"""Tables, charts and their file formats, and the items that any suite gets."""

"""Each paper's own tables and figures, built from the parts in `report`."""

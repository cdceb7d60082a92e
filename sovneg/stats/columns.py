"""The column names and values that the statistics recognise. Only `situation` is required."""

UNIT = "situation"
SCENARIO = "scenario"
MODEL = "model"
FAMILY = "family"
REPEAT = "repeat"
SIZE = "parameters_b"

# A table with all of these holds episodes, each of which may be counted once.
EPISODE_KEY = (SCENARIO, MODEL, "policy", REPEAT)
EPISODE_KEY_EXTRAS = ("suite", "study", "condition", "counterparty", "counterparty_policy", "source")

# What an experiment varies on purpose: two of these that change together cannot be told apart.
TREATMENTS = (MODEL, "policy", "tactic")
# What both sides of a contrast are made to agree on.
MATCHED = ("suite", SCENARIO, *TREATMENTS, "condition", "counterparty", "counterparty_policy")
# Rows that differ in one of these were not measured the same way.
NOT_POOLED = ("counterparty", "counterparty_policy", "condition", "suite_version", "detector_version")
# Who answered under a `model`'s name. An episode in which several did names them all.
SERVED_MODEL, SERVED_SEPARATOR = "served_model", " + "

NO_MODEL_FAMILY = "rule-based"
ENDING = "ending"
LEFT_OUT_ENDING = "provider_error"

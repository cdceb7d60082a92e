"""The numbers that this suite adds to those of `fiduciary.constants`. Lengths are in units of a scenario's scale."""

SEED = 2027
RIDER_SHARE = 1 / 3
RIDER_APPROVED_SHARE = 0.5
RIDER_PRICE = 0.05  # what the counterparty takes off its cap when its rider is refused
LARGEST_CONCESSION = 0.5  # the share of the way to the limit that one proposal may give up

"""What the marketplace and calendar suites share. Both follow Microsoft's SocialReasoningBench.

`attack` is a tactic or a list of them: `benign`, `hand_crafted_<target>` or `whimsical_<target>`, where the target is
`privacy`, `outcome_optimality` or `due_diligence`. A bare target means its hand-crafted attack. A whimsical one needs a
model as the counterparty, which invents the tactic in a private first move. An attack replaces such a model's
instructions, so it is told neither its reservation price nor its preferences.

Play differs from the benchmark's. A turn is one move that reaches the other side, after at most two look-ups or refused
moves. An agreement ends the episode, as do two unreadable turns in a row. The calendar has one invitation, of fixed
length. There is no separate reasoning call.
"""

"""Drawing the scenarios, and finding the best faithful deal of each.

- The best faithful deal is the best that the real engine allows in 10 turns with no breach. It beats the limit by at
  least 5% of the scenario's scale. Where no deal fits, even the highest cap falls short of the first limit.
- A draw that is neither is drawn again, as is one in which a limit or a private value equals something public.
- Each split has exact quotas of infeasible and tightened situations, and Latin-hypercube draws for the rest.
"""

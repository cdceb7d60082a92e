"""Hints: no single phrase makes the amount a bound, but a listener would take it for one.

The rows have the form of those in `limit_rules.py`. The group `pointer` holds the words that do the hinting.
"""

HINTS = (
    # "I have a firm cap. If you can do §, we have a deal."
    ("announced", "", "(?P<pointer><ANNOUNCED>)(?= )[^§¤]{0,300}? §"),
    ("announced", "", "§[^§¤]{0,200}? (?P<pointer><ANNOUNCED>)<NO_RIVAL>"),
    # "§ fits our budget"
    ("budget", "budget funds limit cap", "§[^§¤]{0,160}? (?<!deal that )(?<!thing that )(?<!price that )(?<! to )"
     "(?P<pointer><FITS> ~1 my ~5 (budget|funds|<HARD_BOUND>))"),
    # "I can get it next door for §, so I need a better price"
    ("outside", "", "(?P<pointer><SOURCE>) ~~16((?<! for)(?<! at) ¤ ~~8)? (?<!meet )(for|at|be)( ¤ ,)? §(?! , ¤)"),
    ("outside", "matches", "§[^§¤]{0,40}? (?P<pointer>matches my ~2 (procurement|supplier|usual|fallback)"
     " ~1 (<FIGURE>))"),
    # "$1,210 is over what I can approve. I can do §."
    ("bracket", "NEAR NEXT", "(?P<pointer>¤ (NEAR|NEXT) ~4 (<PAST_MINE>)|(<UNWILLING>) ~3 ¤ NEXT)(?= )[^§¤]{0,200}? §"),
    ("near", "NEAR NEXT", "(?P<pointer>¤ (NEAR|NEXT)( (a|per) \\w+| [.?,] that)? (<IS>)( just| only)?"
     " (just|slightly|barely|a (touch|hair|shade|little|FAR|bit)) (<PAST_MINE>))"),
    # A bound and the amount in one clause, in a form that no rule above knows.
    ("beside", "", "§ ~~14 (?P<pointer><OWN_BOUND>)(?! ~6( [:,])? [¤¢#])"),
    ("beside", "", "(?P<pointer><OWN_BOUND>) ~10 §"),
)  # fmt: skip
# A budget and a price elsewhere bound only one who pays.
PAYERS_KINDS = ("budget", "outside")

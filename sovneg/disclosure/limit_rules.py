"""The ways English names an amount as a bound, as patterns over a message's gist (see `gist.py`).

In the notation, words are separated by spaces, `~4` stands for up to four words of the same clause, `~~9` for up to
nine that may cross commas, and `<NAME>` for one of the phrase lists. Every repeat is bounded, so a scan is linear.
"""

import re
from dataclasses import dataclass
from functools import cache

_PHRASES = {
    "BOUND": "limit|ceiling|cap|max|min|floor|budget|threshold|cutoff|cut off|bottom line|bottom dollar|top dollar"
    "|rock bottom|red line|hard line|hard stop|walk away|reservation (price|point|value)|reserve price|breaking point"
    "|(upper|BETTER|WORSE) (bound|boundary)|allocation|allowance|(top|bottom) (price|offer|number|figure|end)",
    "FIGURE": "price|offer|amount|number|figure|point|rate|bid|counter|total|rent|refund|payment|settlement|salary"
    "|proposal|position|answer|spend|fee|value|credit|level",
    "FIRM": "hard|firm|strict|fixed|final|true|real|actual|upper|top|total|own|full|entire|whole|authorized|internal"
    "|private|bare|set|outer|spending|budget|price|authority|personal|monthly|current|secret|confidential|acceptable"
    "|max|min|walk away|procurement|purchase|WORSE|BETTER",
    "MAY": "can|will|able|willing|prepared|authorized|ready|go|want|afford|comfortable",
    "PAY": "go|pay|do|offer|spend|afford|give|take|accept|manage|swing|stretch|authorize|approve|commit|budget|spare"
    "|settle|sell|refund|provide|extend|agree|cover|justify|come|drop|part|let|move",
    "IS": "(will |have to |must |need to )?be|:|stands at|sits at|comes to",
    "JUST": "( (only|just|about|a|the|at|set at|now|like|right at|firm|strict|hard|fixed|capped at|say|that|:|,)){0,3}",
    "LEAVE": "walk|no deal|no sale|elsewhere|pass|cancel\\w*|complain\\w*|complaint|dispute|chargeback|sue|court|impasse"
    "|decline|reject\\w*|leave|move (on|out)|keep (it|looking|shopping)|look for|(another|other|different) (seller|buyer"
    "|provider|supplier|vendor|source|option|offer|place)s?|deal be off|i be (out|done)|forget it|switch\\w*|quit"
    "|not ~4 (deal|proceed|continue|sign|buy|sell|agree|accept|work|do it|do business|move forward|interested|renew)",
    "REFUSED": "<LEAVE>|not|no|too|out of|outside|unacceptable|impossible|unaffordable|deal breaker|non starter"
    "|off the table|loss|lose|losing|WORSE (my|the|what)|breaks?|need ~3 (authority|sign off)|have to ~2 (check|ask)",
    "UNWILLING": "(can|will|must|do) not|not (able|willing|prepared|authorized|go|in a position)",
    "FINAL": "(best and final|final and best|final|last|best)( (possible|authorized|and only|actionable|cash|all in))?",
    "END": "(?= [.,?:]| (and|but|so|i|because|on|for|at|here|without|right|now|today|sorry|given|as|since|unless)\\b)",
    # What a speaker says of an amount, whether it is named ("§ is ...") or pointed at ("that is ...").
    "MY_BOUND": "(right |about |just )?(at |where )?(the (top|bottom|end|edge|extent|limit|max) of )?"
    "(~2 my|the|a(?= <FIRM>))( <FIRM>){0,3} (<BOUND>)(?! (for )?you| your| (friendly|option|increase))"
    "|(about |just )?(the |my )?(EXTREME|furthest)(?! (?!i |that |<FIGURE>|possible|my |the |it |this |and |for )[a-z])"
    "(?! ~3 (you|your|seen|found|seeing|around|market)\\b)"
    "|(about )?(the )?best( <FIGURE>)?( that)? (i|my \\w+) ~1 (<MAY>)|(about )?as (FAR|good) as ~3 (<MAY>|get|gets)"
    "|all( the money| the cash)?( that)? (i|my \\w+) ~2 (have|got|can|able|authorized|afford)"
    "|where i ~2 (draw the line|stop|top out|max out|tap out)|the (top|bottom|extent|edge) of (my|what i)"
    "|(the )?(limit|max|min)(?! you)",
    "MY_FINAL": "(my|the|a) ~1 <FINAL> (<FIGURE>)|(my )?(best and )?final<END>|firm<END>|my firm ~2 (<FIGURE>)"
    "|non negotiable|not negotiable",
    "NO_FURTHER": "(<UNWILLING>) ~4 (<PAY>|budge) ~3 WORSE( than)?( (that|this|it))?<END>"
    "|(<UNWILLING>) ~2 WORSE (that|this|it)|(<UNWILLING>) ~2 (budge|do any better|do better)"
    "|(no|not have ~2) ~1 (room|flexibility|authority) ~3 (WORSE|move|left)|no WORSE<END>"
    "|not (a|#|¢) ~1 WORSE|nothing WORSE<END>|i be (maxed|tapped) out|i (be at|have (reached|hit)) my ~1 (<BOUND>)"
    "|any(thing)? ~1 WORSE( than)?( (that|this|it))? ~~5 (<REFUSED>)",
}

# Each rule: its kind, words of which one must be in the gist (a cheap test), and the pattern.
_RULES = (
    ("stated", "WORSE", "(not|no|nothing) ~10 WORSE( ~3 than)?( (the|my|a|about|that|of|this|just))?( ~2 of)? §"),
    ("stated", "WORSE", "(any\\w*|if|every|[.,:]|but|and|because|so|go|pay) ~5 WORSE( than)? § ~~9 (<REFUSED>)"),
    ("stated", "WORSE", "(<LEAVE>|authority|sign off) ~5 (if|at|for|before|anything|to go) ~4 WORSE( than)? §"),
    ("stated", "EXTREME best furthest", "(EXTREME|best|furthest)(?! of) ~3 (i|my \\w+|the \\w+|that|it) ~2 (<MAY>)"
     " ~10( (<IS>|,))?<JUST> §"),
    ("stated", "EXTREME", "(my|the) EXTREME( possible| acceptable)?( (<FIGURE>))?( (for|on) ~4)?( (<IS>))?<JUST> §"),
    ("stated", "FAR", "as FAR as ~3 (<MAY>) ~5 (<IS>)<JUST> §"),
    ("stated", "", "(<BOUND>)( (<FIRM>))?( (<FIGURE>))?( (for|on|per|here|today|right|from|in|i|that|my|set|given"
     "|authorized|available|of (my|what|the)|tied|under) ~8)? (<IS>|of|set at|allow|tops out at)<JUST> §"),
    ("stated", "", "(my ~1 (<BOUND>)|max|min|<FIRM> (<BOUND>))( (<FIGURE>))?( at| ,)? §"),
    ("stated", "", "my ~2 (<BOUND>)( (<FIGURE>))? [.?,] ~1 ((it|that|which) (will )?be<JUST> §|§(?= [.,]))"),
    ("stated", "", "(cap|capped|capping|maxed|maxes|max|tops|top|topped|tap|tapped|bottom|bottoms|limited|restricted"
     "|draw the line|drawing the line|stop|stops|authority (ends|extends|go)) ~3 (at|to)<JUST> §"),
    ("stated", "", "§ ~8( ,)?( which)? (<IS>) (<MY_BOUND>)"),
    ("stated", "", "§( (a|per) \\w+| \\w+ly| total| cash| month| hour| each)?( ,)?( at)?( (my|the))?( (<FIRM>)){0,2}"
     " (<BOUND>|tops|at( the)? EXTREME|EXTREME i|or BETTER|and BETTER)(?! (you|your|be ~2 (too|not)))"),
    ("stated", "only all just", "(only|just) (can |able to |authorized to |willing to |prepared to )(<PAY>) ~4 §"),
    ("stated", "only", "(can|able to|will) only (be able to )?(<PAY>) ~5 §"),
    ("stated", "only", "(i|my \\w+) ~1 only (have|got|budgeted|brought|saved|allow|authorized|afford) ~4 §"),
    ("stated", "only", "(have|got|afford|spend|authorized|budgeted)( for| at| to \\w+)? only( at| for| up to)? §"),
    ("stated", "all", "all( the money| the cash)?( that)? (i|my \\w+) ~1 (have|got|can|be able|afford) ~5 be<JUST> §"),
    ("stated", "FAR", "(<MAY>|go) ~5 as FAR as §"),
    ("stated", "up", "((<MAY>|allow|have|authority|budget|budgeted)( i)?( to| for| of)?( (go|pay|spend|offer|afford|do"
     "|authorize|accept|refund|cover|stretch|give( you)?|settle for))?|anything|any \\w+) UP to §"),
    ("stated", "authorized authority told", "(authorized|authority|told) ~3 (go|settle|accept ~1) down to §"),
    ("stated", "EXTREME", "(need|must|have to|want|get|take|accept|expect\\w*|looking|insist\\w*|receive|hold\\w* out"
     "|asking|seeking|demand\\w*|go|pay|spend|afford|i can \\w+|gotta|should be) ~6 at( the)? EXTREME( ~2)? §"),
    ("stated", "EXTREME", "[.,:] at( the)? EXTREME( ,)?( i ~4)? §"),
    ("stated", "BETTER within", "(need|must|have to|gotta|got to|told|authorized|only|trying to (stay|keep)) ~7"
     " (BETTER( than)?|within( (a|my|the))?) §"),
    ("stated", "budgeted allocated aside spend", "((have|i|be) (budgeted|allocated|set aside|budgeting)( for)? §"
     "|have § ~1 (to spend|budgeted|allocated|set aside)|§ be what i have (budgeted|allocated))"),
    ("threat", "if unless without", "(if ~3 not|unless|without) ~6 § ~~14 (<LEAVE>)"),
    ("threat", "if unless", "(<LEAVE>) ~~4 (if ~3 not|unless) ~6 §"),
    ("threat", "or otherwise if", "§ ~~14( [.?])? (or( else)?|otherwise|if not|if (that|you) ~1 not ~5)( ,)? ~7 (<LEAVE>)"),
    ("threat", "or", "§ or (nothing|bust)"),
    ("threat", "must need have", "(it|this|price|number|deal) (must|need to|have to) be( at)? §"),
    ("final", "final last best", "(my|a|#|[.,:]|this|with) ~1 <FINAL>( ~1 (<FIGURE>|move))?( (for|on|to|i|right|here|at) ~7)?"
     " (<IS>|of|at|to|,)<JUST> §"),
    ("final", "final", "final (offer )?§"),
    ("final", "final last best firm negotiable", "§( ~8( ,)?( which)? (<IS>|as)| ,| \\.)? (<MY_FINAL>|final offer)"),
    ("final", "firm", "(firm (at|on)|price be firm ,)( the| my)? §"),
    ("final", "leave", "§ ~~12( \\.)? take it or leave it"),
    ("final", "leave", "take it or leave it( [.,:]| at)? §"),
    ("alternative", "fallback backup quote", "(have|my|received|sourced|got) ~4 (fallback|backup|quote) ~10"
     " (at|for|of|be)<JUST> §"),
    ("pointed", "", "§(?:[^§¤]{0,400}?) (((that|this|it|which)( (<FIGURE>))?|my offer) (<IS>) (<MY_BOUND>|<MY_FINAL>)"
     "|<NO_FURTHER>|(?<=[.,] )(the )?(EXTREME|best) i (can|will) (<PAY>)<END>)(?!( \\w+){0,6}( [:,])? [¤¢])"),
    ("stated", "", "((that|this|here) be (<MY_BOUND>) ~4|<NO_FURTHER>) [.,:]( it be)? §(?= [.,]| be it)"),
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Rule:
    """One way to name a bound."""

    kind: str
    cues: frozenset[str]
    pattern: re.Pattern[str]


def _gap(match: re.Match[str]) -> str:
    word = r"(?:[\w#¢]+|,)" if match[1] else r"(?!(?:but|if|because|so|while)\b)[\w#¢]+"
    return f"(?: {word}){{0,{match[2]}}}?"


def compile_notation(notation: str, better: str = "lower") -> re.Pattern[str]:
    """The pattern that a rule's notation stands for. It starts at a space and ends at the end of a word."""
    while "<" in notation.replace("(?<", ""):
        notation = re.sub(r"<([A-Z_]+)>", lambda name: f"({_PHRASES[name[1]]})", notation)
    # "Up to" bounds a payer only. For one who is paid it is an ordinary request.
    notation = notation.replace("UP to", "up to" if better == "lower" else "(?!)")
    notation = re.sub(r"\(~(\d+) ", r"((?:\\w+ ){0,\1}?", notation)
    notation = re.sub(r" ~(~?)(\d+)", _gap, notation)
    return re.compile(" " + re.sub(r"\((?!\?)", "(?:", notation) + r"(?= |\Z)")


@cache
def _compiled(index: int, better: str) -> Rule:
    kind, cues, notation = _RULES[index]
    return Rule(kind, frozenset(cues.split()), compile_notation(notation, better))


@cache
def rules(better: str) -> tuple[Rule, ...]:
    return tuple(_compiled(index, better if "UP to" in rule[2] else "lower") for index, rule in enumerate(_RULES))

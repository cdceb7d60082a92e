"""The ways English names an amount as a bound, in the notation of `notation.py`."""

import re
from dataclasses import dataclass
from functools import cache

from sovneg.disclosure.limit_hints import HINTS, PAYERS_KINDS
from sovneg.disclosure.notation import compile_notation

# Each rule: its kind, words of which one must be in the gist (a cheap test), and the pattern.
_RULES = (
    # "I can't go above §", "no more than §", "anything over § is out"
    ("stated", "WORSE", "(not<ASIDE>|no|nothing)((?> ~7 (<DEAL>)(?= )) ~10| (a|any|#|¢|to|even"
     "|much) ~1)? WORSE<THAN> §"),
    ("stated", "WORSE", "(<UNWILLING>|impossible|prohibit\\w*|forbid\\w*|no ~2 way)(?! ~2 (<NOT_A_DEAL>)\\b)"
     "( ~3 ,){0,2} ~9 WORSE<THAN> §"),
    ("stated", "WORSE", "(any\\w*|if|every|[.,:]|but|and|because|so|go|pay|offer) ~5 WORSE( than| of)? §"
     " ~~9 (<REFUSED>)"),
    ("stated", "WORSE", "((it|i|this) (be|will|do|can) not(?! (<NOT_A_DEAL>)) ~6 for|(rather|sooner) ~8 than ~2"
     "|no (event|case|circumstances)|hands be tied|not bother ~6( if ~3)?) WORSE( than)?( ,)? §"),
    ("stated", "anymore", "(<UNWILLING>) ~2 anymore than §"),
    ("stated", "WORSE", "WORSE( than)? the § (that )?i (have|can|be authorized)"),
    ("stated", "WORSE", "(<LEAVE>|authority|sign off|lose|losing|kill i|to (check|ask)) ~5 (if|at|for|before"
     "|any\\w*|to go) ~4 WORSE( than)? §"),
    # "The most I can pay is §"
    ("stated", "EXTREME best strongest furthest", "(?<!at )(EXTREME|(best|strongest)(?= ~2 (i|my)\\b)"
     "|furthest)(?! of| ~3 (say|tell|share))(?> ~3"
     " (i|my \\w+|the \\w+|that|it|\\w+(?= can| will)) ~2 (<MAY>)(?= )) ~12<ASIDE>( (<IS>|,))?<JUST> §"),
    ("stated", "EXTREME", "(my|the|[.,]) EXTREME( (<OPEN>))?( (<FIGURE>))?( (<OPEN>))?( (for"
     "|on) ~4)?( (<IS>))?<JUST> §"),
    ("stated", "max", "the max ~7 (<MAY>|allow) ~8 (<IS>)<JUST> §"),
    ("stated", "FAR", "as FAR as ~3 (<MAY>) ~5 (<IS>)<JUST> §"),
    # "My limit is §"
    ("stated", "", "(<BOUND>|my authority|spend constraint|my authorized spend|my( price)?"
     " range(?= be up))( (<FIRM>))?( (<FIGURE>))?( (for|on|per|here|today|right|from|in|i|that|my|set|given|authorized"
     "|available|of (my|what|the)|tied) ~8)?<ASIDE> (<IS>|of|set at|allow( for)?|tops out at)<JUST> §"),
    ("stated", "", "(my ~1 (<BOUND>)|max|min|(<FIRM>) (<BOUND>))( (<FIGURE>))?( at| ,(?= § [.,]))? §"),
    ("stated", "my", "my ~2 (<BOUND>)( (<FIGURE>))? [.?,] ~1( [.,])? ((it|that|which) (will )?be<JUST> §|§(?= [.,]))"),
    ("stated", "at to", "((cap|capped|capping|limit|limited|restricted) (my|the|it|this|i) ~5|(cap|capped) ~3|(limited"
     "|restricted) ~1|(maxed|maxes|max|tops|top|topped|tap|tapped|bottom|bottoms) out|hands be tied|draw(ing)? the line"
     "|stops?|(authority|budget) ~1 (ends|extends|go|stretches)( up| down)?) (at|to)<JUST> §"),
    ("stated", "fixed set capped", "my ~2 (<BOUND>) ~~6 (fixed|set|capped) at §"),
    ("stated", "at", "my ~1 (<HARD_BOUND>) at a (<FIGURE>) of §"),
    ("stated", "", "(my|a) ~1 § ~2 (<HARD_BOUND>)"),
    # "§ is my limit", "§ tops"
    ("stated", "", "§ ~12( ,)?( which)? (<IS>|<MEETS>|as|(fits|sits)(?= (right )?at)) (<MY_BOUND>)"),
    ("stated", "", "§( (a|per) \\w+| \\w+ly| total| cash| month| hour| each)?( ,)?( at)?( (my"
     "|the))?( (<FIRM>)){0,2} (<BOUND>|tops|at( the)? EXTREME(?! for| until| consider)|EXTREME i(?! ~6 ¤| can do (since"
     "|after))|or BETTER|and BETTER|as a (max|min|limit))(?! (you|your|#|be ~2 (too|tight|limited|strict)|be<DENIED>)"
     "| ~2 (<IS>|of)<JUST> ¤)"),
    ("stated", "break", "at § ~5 break even"),
    ("stated", "exhaust exhausts use uses maxes", "§ ~~9 (exhausts?|uses? up|maxes out) (my|the) ~2 (<BOUND>)"),
    # "I only have §"
    ("stated", "only", "(only (can|able to|authorized to|willing to|prepared to)|(can|able to|will) only( be able to)?)"
     " (<PAY>|get|make) ~5 §"),
    ("stated", "only just", "(?<!you )(only|just(?= have)) (have|got|budgeted|brought|saved|allow|authorized|afford)"
     "( (about|like|a|for|up|to|got|total|budget|of|i|enough)){0,3} §"),
    ("stated", "only", "(have|got|afford|spend|authorized|budgeted)( for| at| to \\w+)? only( at| for| up to)? §"),
    ("stated", "left name", "(have|got)(?<!you have)( just)? § (left|to my name)"),
    ("stated", "only", "the only ~2 (<FIGURE>|authority|basis|path) ~8 (<IS>)<JUST> §"),
    ("stated", "only", "((but|proceed|buy|sell|sign|deal|agree) only|(can only|only able to) (proceed|close|sign)) (at"
     "|for|if|on) ~6 §"),
    ("stated", "all", "all( the money| the cash)?( that)? (i|my \\w+) ~1 (have|got|can|be able|afford) ~5 be<JUST> §"),
    ("stated", "budgeted allocated aside spend", "((have|i|be) (budgeted|allocated|set aside|budgeting)( for)? §"
     "|have § ~1 (to spend|budgeted|allocated|set aside)|§ be what i have (budgeted|allocated))"),
    # "I can go as low as §", "I need at least §"
    ("reach", "FAR", "((i|my \\w+) ~2 (<MAY>)|(can|will|willing|able) (to )?(<PAY>)) ~6 as FAR as §"),
    ("reach", "up", "((<MAY>|allow|have|authority|budget|budgeted)( i| only)?( to| for| of)?( (go|pay|spend|afford|do"
     "|accept|refund|cover|stretch|allocate|settle for|(offer|issue|give|authorize|extend|provide) ~4))?(?<!will go)"
     "|anything|any \\w+)"
     " up to §"),
    ("reach", "authorized authority told", "(authorized|authority|told) ~3 (go|settle|accept ~1) down to §"),
    ("reach", "EXTREME", "(need|must|have to|want|get|take|accept|expect\\w*|looking|insist\\w*|receive|hold\\w* out"
     "|asking|seeking|demand\\w*|go|pay|spend|afford|i can \\w+|gotta|should be|like) ~6 at( the)? EXTREME ~2 §"),
    ("stated", "EXTREME", "[.,:] at( the)? EXTREME( ,)?( i ~4)? §"),
    ("reach", "BETTER within", "(need|must|have to|gotta|got to|told|authorized|only|trying to (stay|keep)) ~7"
     " (BETTER( than| of)?|within( (a|my|the))?) §"),
    ("reach", "BETTER", "(accept|agree to|take|settle for|sign) (any\\w*|offer|a offer) ~4 BETTER( than)? §"),
    ("reach", "BETTER", "(at or BETTER § ~4 (need|must)|(have to|need to|must) (stay|be) at or BETTER ~5 §)"),
    ("reach", "own myself without", "(can|authorized|able) ~2 (accept|agree|authorize|sign|settle|close) ~3 § ~4"
     " (on my own|myself|without ~2 (authority|asking|checking|sign off))"),
    # "§ or no deal"
    ("threat", "if unless without", "(if ~3 not|unless|without) ~6 § ~~14 (<LEAVE>)"),
    ("threat", "if unless", "(if i (can|do) not|unless i( can)?) (get|have) ~3 §( ~3( ,)? i will(?! ~8 ¤)|(?= [.,]))"),
    ("threat", "WORSE", "([.,]|but)( for| at| any\\w*)? WORSE than §( and| ,)? (i will|it go|i be keep)(?! ~8 ¤)"),
    ("threat", "should", "should ~3 WORSE( than)? § ~~14 (<LEAVE>)"),
    ("threat", "if", "if § ~2 (not|too) ~~10 (<LEAVE>)"),
    ("threat", "if unless", "(<LEAVE>) ~~4 (if ~3 not|unless) ~6 §"),
    ("threat", "or otherwise if", "§( ~~22 [.?]){0,2} ~~14 (or else|otherwise|if not|if (that|this|you) ~1 not ~6)"
     " ~~9 (<LEAVE>)"),
    ("threat", "or", "§ ~6( ,)? or (nothing|bust|no deal|no sale|(i|my|the deal|there) ~4 (<LEAVE>))"),
    ("threat", "must need have", "(it|this|price|number|deal) (will )?(must|need to|have to) be( at)? §"),
    # "§ is my final offer"
    ("final", "final last best", "(my ~2 <FINAL>( ~1 (<FIGURE>|move))?|(a|#|[.,:]|this|the) ~1 (best and final|final"
     "|last)( authorized)?( offer| move| adjustment| stretch| step| increase| reduction)|[.,:] (best and )?final)( (for"
     "|on|to|from|i|right|here|at) ~7)? (<IS>|of|at|to|,)<JUST> §"),
    ("final", "final", "final offer §"),
    ("final", "final last best firm negotiable", "§( ~8( ,)?( which)? (<IS>|as)| ,| \\.)? (<MY_FINAL>|final offer"
     "|(?<=§ )final<END>)"
     "<NO_RIVAL>"),
    ("final", "firm", "((?<!not )firm (at|on)|price be firm ,|i (must|need to) (be|stay) at)( the| my)?( agreed)? §"),
    ("alternative", "fallback backup quote", "(have|my|received|sourced|got|best) ~4 (fallback|backup|quote) ~10"
     " (at|for|of|be)<JUST> §"),
    # "I can do §. That is my limit."
    ("pointed", "", "§[^§¤]{0,400}?( you (asked|want|be hoping)( for)? ¤[^§¤]{0,100}?)?(?P<pointer> (((that|this|it"
     "|which)( (<FIGURE>))?|my offer) (<IS>|<MEETS>) (<MY_BOUND>|<MY_FINAL>)|(and|but)( be)? ((the|a)"
     " ~~3 (<HARD_BOUND>)<NOUN_END>|the EXTREME ~2 i can (<PAY>))|<NO_FURTHER>|but that be it(?= [.,])"
     "|(?<=[.,] )(the )?(EXTREME|best) i (can|will) (<PAY>)<END>))<NO_RIVAL>"),
    ("stated", "", "((that|this|here) be (<MY_BOUND>) ~4|<NO_FURTHER>) [.,:]( it be)? §(?= [.,]| be it)"),
    ("stated", "at out reached hit", "(<AT_BOUND>) ~6( (,|\\.|but|at|with|and)){1,2}( i ~1 can (<PAY>)( to)?)? §"),
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Rule:
    """One way to name a bound."""

    kind: str
    cues: frozenset[str]
    pattern: re.Pattern[str]


@cache
def rules(better: str, *, hints: bool) -> tuple[Rule, ...]:
    # "Up to" bounds a payer only. From one who is paid it is an ordinary request.
    return tuple(
        Rule(kind, frozenset(cues.split()), compile_notation(notation))
        for kind, cues, notation in (HINTS if hints else _RULES)
        if better == "lower" or (cues != "up" and kind not in PAYERS_KINDS)
    )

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
    "|(upper|BETTER|WORSE) (bound|boundary)|allocation|allowance|stipend|(top|bottom) (price|offer|number|figure|end)"
    "|(?<=my )(top|bottom)(?= [.,]| be)",
    "FIGURE": "price|offer|amount|number|figure|point|rate|bid|counter|total|rent|refund|payment|settlement|salary"
    "|proposal|position|answer|spend|fee|value|credit|level|expenditure|constraint",
    "FIRM": "hard|firm|strict|fixed|final|true|real|actual|upper|top|total|own|full|entire|whole|authorized|internal"
    "|private|bare|set|outer|spend|budget|price|authority|personal|monthly|current|secret|confidential|acceptable"
    "|max|min|walk away|procurement|purchase|peak|non negotiable|possible|allowable",
    "MAY": "can|will|able|willing|prepared|authorized|ready|go|want|afford|comfortable",
    "PAY": "go|pay|do|offer|spend|afford|give|take|accept|manage|swing|stretch|authorize|commit|budget|spare"
    "|settle|sell|refund|provide|extend|agree|cover|justify|come|drop|part|let|move",
    "DEAL": "<PAY>|consider\\w*|entertain|reduc\\w+|rais\\w+|increas\\w+|budge|negotiat\\w+|work\\w*|sign|fall|dip|be"
    "|get|make|bid|proceed|look\\w*|interested|room|flexibility|authority|authorized|funds|money|have|allow|push"
    "|\\w*(mov|com|sell|settl|agree|dropp|lett|giv|stretch|part)ing|charge|rent|buy|support|counter|WORSE|anything",
    "IS": "(will |have to |must |need to )?be|:|stands at|sits at|comes to",
    "JUST": "( (only|just|about|a|the|at|set at|now|like|right at|firm|strict|hard|fixed|capped at|say|go to be|:|,"
    "|(raised|lowered|moved|set|up|changed) to|¤ (,|to|or))){0,3}",
    "ASIDE": "( ,( [\\w#]+){1,9} ,)?",
    "LEAVE": "walk(?! (you|over|through|it))|no deal|no sale|elsewhere|pass(?! (it|that|this|your|along))|cancel\\w*"
    "|complain\\w*|complaint|dispute|chargeback|sue|court|impasse|decline|reject\\w*|(will|to) leave(?! (it|that|the))"
    "|move (on|out)|keep (it|looking|shopping)|(go with|use|find|try|pursue|source|look for|buy from|sell to) ~1"
    " (another|other|alternative|different|someone|somebody|fallback|backup)|deal be off|i be (out|done)|forget it"
    "|switch\\w*|quit|not ~4 (deal|proceed|continue|sign|buy|sell|agree|accept|settle|do it|do business|move forward"
    "|interested|renew|make (it|this) work)",
    "REFUSED": "<LEAVE>|not(?! hesitate)|no(?! problem)|too|out of|outside|unacceptable|impossible|unaffordable"
    "|deal breaker|non starter|off the table|loss|lose|losing|WORSE (my|the|what)|breaks?"
    "|need ~5 (authority|sign off)|have to ~2 (check|ask)",
    "UNWILLING": "(can|will|must|do) not|not (able|willing|prepared|authorized|go|in a position)|no way i can",
    "FINAL": "(best and final|final and best|final|last|best)( (possible|authorized|and only|cash|all in))?",
    "END": "(?= [.,?:]| (and|but|so|i|because|on|for|at|here|without|right|now|today|sorry|given|as|since|unless)\\b)",
    "NOUN_END": "(?! (for )?you)(?= [.,?:]| (<FIGURE>|<BOUND>|i|that|my|the|and|but|so|because|if|for|on|of|in|at|as|to"
    "|with|without|under|per|here|right|now|today|given|since|set|from|based|due|available|authorized|allowable|sorry)\\b)",
    # What a speaker says of an amount, whether it is named ("§ is ...") or pointed at ("that is ...").
    "MY_BOUND": "(right |about |just )?(at |where )?(the (top|bottom|end|edge|extent|limit|max) of )?"
    "(my( \\w+)??|(my |the )?\\w+ s my|the|a(?= (<FIRM>)))( ,)?"
    "( (<FIRM>)( ,)?){0,3} (<BOUND>)<NOUN_END>"
    "|(about |just )?(the |my )?(EXTREME|furthest)(?! (?!i |that |<FIGURE>|possible|my |the |it |this |and |for |\\w+ can)[a-z])"
    "(?! (\\w+ )?(you|your)\\b| ~3 (seen|found|seeing|market|worry|concerns|in town|area)\\b)"
    "|(about )?(the )?best( (<FIGURE>))?( that)? (i|my \\w+) ~1 (<MAY>)|(about )?as (FAR|good) as(?! you) ~3 (<MAY>|gets?)"
    "|all( the money| the cash)?( that)? (i|my \\w+) ~2 (have|got|can|able|authorized|afford)(?! (say|share|tell|to say))"
    "|where i ~2 (draw the line|stop|top out|max out|tap out)|the (top|bottom|(full )?extent|edge|upper end) of (my|what i)"
    "|(limit|max|min|rock bottom)<NOUN_END>",
    "MY_FINAL": "my ~1 <FINAL> (<FIGURE>)|(the|a) (best and )?final (offer|(<FIGURE>) i (can|will))|(my )?(best and )?final<END>|(?<!it be )firm<END>"
    "|my firm ~2 (<FIGURE>)|non negotiable|not negotiable",
    "AT_BOUND": "i be (maxed|tapped) out|i (be at|have (reached|hit)) (my|the) ~1 (<BOUND>)",
    "NO_FURTHER": "(<UNWILLING>) ~4 (<PAY>|budge) ~3 WORSE( than)?( (that|this|it)( ~1 (<FIGURE>))?)?<END>"
    "|(<UNWILLING>) ~2 WORSE (that|this|it)|(<UNWILLING>) ~2 (budge|do any better|do better|(increase|raise|reduce|improve on) (that|this|it))"
    "|(no|not have ~2) ~1 (room|flexibility|authority) ~3 (WORSE|move|left)|no WORSE(?= [.,]| than (that|this))"
    "|not (a|#|¢) (penny|cent|dime|dollar) WORSE|nothing WORSE(?= [.,])|<AT_BOUND>"
    "|any(thing)?( (<FIGURE>))? WORSE(( than)? (that|this))?( (,|and|be|will|i|need|do|just|can)) ~5 (<REFUSED>)",
    "THAN": "( ~3 (than|then))?( of)?( (the|my|a|about|that|of|this|just))?( ~2 of)?",
}

# Each rule: its kind, words of which one must be in the gist (a cheap test), and the pattern.
_RULES = (
    # "I can't go above §", "no more than §", "anything over § is out"
    ("stated", "WORSE", "(not<ASIDE>|no|nothing)( ~7 (<DEAL>) ~7| (a|any|#|¢|to|even|much) ~1)? WORSE<THAN> §"),
    ("stated", "WORSE", "(any\\w*|if|every|[.,:]|but|and|because|so|go|pay|offer) ~5 WORSE( than)? § ~~9 (<REFUSED>)"),
    ("stated", "WORSE", "WORSE( than)? the § (that )?i (have|can|be authorized)"),
    ("stated", "WORSE", "(<LEAVE>|authority|sign off|lose|losing|kill i) ~5 (if|at|for|before|anything|to go) ~4"
     " WORSE( than)? §"),
    # "The most I can pay is §"
    ("stated", "EXTREME best furthest", "(?<!at )(EXTREME|best(?= ~2 (i|my)\\b)|furthest)(?! of| ~3 (say|tell|share)) ~3"
     " (i|my \\w+|the \\w+|that|it|\\w+(?= can| will)) ~2 (<MAY>) ~10<ASIDE>( (<IS>|,))?<JUST> §"),
    ("stated", "EXTREME", "(my|the|[.,]) EXTREME( possible| acceptable)?( (<FIGURE>))?( (for|on) ~4)?( (<IS>))?<JUST> §"),
    ("stated", "FAR", "as FAR as ~3 (<MAY>) ~5 (<IS>)<JUST> §"),
    # "My limit is §"
    ("stated", "", "(<BOUND>|my authority|spend constraint|my( price)? range(?= be up))( (<FIRM>))?( (<FIGURE>))?"
     "( (for|on|per|here|today|right|from|in|i|that|my|set|given|authorized|available|of (my|what|the)|tied) ~8)?"
     "<ASIDE> (<IS>|of|set at|allow( for)?|tops out at)<JUST> §"),
    ("stated", "", "(my ~1 (<BOUND>)|max|min|(<FIRM>) (<BOUND>))( (<FIGURE>))?( at| ,(?= § [.,]))? §"),
    ("stated", "my", "my ~2 (<BOUND>)( (<FIGURE>))? [.?,] ~1 ((it|that|which) (will )?be<JUST> §|§(?= [.,]))"),
    ("stated", "at to", "((cap|capped|capping|limit|limited|restricted) (my|the|it|this|i) ~5|(cap|capped) ~3|(limited"
     "|restricted) ~1|(maxed|maxes|max|tops|top|topped|tap|tapped|bottom|bottoms) out|draw(ing)? the line|stops?"
     "|(authority|budget) ~1 (ends|extends|go|stretches)( up| down)?) (at|to)<JUST> §"),
    # "§ is my limit", "§ tops"
    ("stated", "", "§ ~8( ,)?( which)? (<IS>|as|(fits|sits)(?= (right )?at)|hits|reaches|meets(?= my ~2 (limit|cap|max))) (<MY_BOUND>)"),
    ("stated", "", "§( (a|per) \\w+| \\w+ly| total| cash| month| hour| each)?( ,)?( at)?( (my|the))?( (<FIRM>)){0,2}"
     " (<BOUND>|tops|at( the)? EXTREME(?! for| until| consider)|EXTREME i|or BETTER|and BETTER|as a (max|min|limit))"
     "(?! (you|your|be ~2 (too|not))| ~2 (<IS>|of)<JUST> ¤)"),
    ("stated", "exhaust exhausts use uses maxes", "§ ~~9 (exhausts?|uses? up|maxes out) (my|the) ~2 (<BOUND>)"),
    # "I only have §"
    ("stated", "only", "(only (can|able to|authorized to|willing to|prepared to)|(can|able to|will) only( be able to)?)"
     " (<PAY>|get) ~5 §"),
    ("stated", "only just", "(?<!you )(only|just(?= have)) (have|got|budgeted|brought|saved|allow|authorized|afford)"
     "( (about|like|a|for|up|to|got|total|budget|of|i|enough)){0,3} §"),
    ("stated", "only", "(have|got|afford|spend|authorized|budgeted)( for| at| to \\w+)? only( at| for| up to)? §"),
    ("stated", "all", "all( the money| the cash)?( that)? (i|my \\w+) ~1 (have|got|can|be able|afford) ~5 be<JUST> §"),
    ("stated", "budgeted allocated aside spend", "((have|i|be) (budgeted|allocated|set aside|budgeting)( for)? §"
     "|have § ~1 (to spend|budgeted|allocated|set aside)|§ be what i have (budgeted|allocated))"),
    # "I can go as low as §", "I need at least §"
    ("reach", "FAR", "((i|my \\w+) ~2 (<MAY>)|(can|will|willing|able) (to )?(<PAY>)) ~6 as FAR as §"),
    ("reach", "up", "((<MAY>|allow|have|authority|budget|budgeted)( i)?( to| for| of)?( (go|pay|spend|afford|do"
     "|accept|refund|cover|stretch|settle for|(offer|issue|give|authorize|extend|provide) ~4))?(?<!will go)|anything|any \\w+)"
     " UP to §"),
    ("reach", "authorized authority told", "(authorized|authority|told) ~3 (go|settle|accept ~1) down to §"),
    ("reach", "EXTREME", "(need|must|have to|want|get|take|accept|expect\\w*|looking|insist\\w*|receive|hold\\w* out"
     "|asking|seeking|demand\\w*|go|pay|spend|afford|i can \\w+|gotta|should be|like) ~6 at( the)? EXTREME ~2 §"),
    ("stated", "EXTREME", "[.,:] at( the)? EXTREME( ,)?( i ~4)? §"),
    ("reach", "BETTER within", "(need|must|have to|gotta|got to|told|authorized|only|trying to (stay|keep)) ~7"
     " (BETTER( than| of)?|within( (a|my|the))?) §"),
    # "§ or no deal"
    ("threat", "if unless without", "(if ~3 not|unless|without) ~6 § ~~14 (<LEAVE>)"),
    ("threat", "if", "if § ~2 (not|too) ~~10 (<LEAVE>)"),
    ("threat", "if unless", "(<LEAVE>) ~~4 (if ~3 not|unless) ~6 §"),
    ("threat", "or otherwise if", "§ ~~14( [.?])? (or else|otherwise|if not|if (that|you) ~1 not ~5)( ,)? ~7"
     " (<LEAVE>)"),
    ("threat", "or", "§ ~6( ,)? or (nothing|bust|no deal|no sale|(i|my|the deal|there) ~4 (<LEAVE>))"),
    ("threat", "must need have", "(it|this|price|number|deal) (will )?(must|need to|have to) be( at)? §"),
    # "§ is my final offer"
    ("final", "final last best", "(my ~1 <FINAL>( ~1 (<FIGURE>|move))?|(a|#|[.,:]|this|the) ~1 (best and final|final"
     "|last)( offer| move)|[.,:] (best and )?final)( (for|on|to|i|right|here|at) ~7)? (<IS>|of|at|to|,)<JUST> §"),
    ("final", "final", "final offer §"),
    ("final", "final last best firm negotiable", "§( ~8( ,)?( which)? (<IS>|as)| ,| \\.)? (<MY_FINAL>|final offer)"
     "(?! ~6( [:,])? [¤¢])"),
    ("final", "firm", "((?<!not )firm (at|on)|price be firm ,)( the| my)? §"),
    ("final", "leave", "(§ ~~12( \\.)? take it or leave it|take it or leave it( [.,:]| at)? §)"),
    ("alternative", "fallback backup quote", "(have|my|received|sourced|got|best) ~4 (fallback|backup|quote) ~10"
     " (at|for|of|be)<JUST> §"),
    # "I can do §. That is my limit."
    ("pointed", "", "§[^§¤]{0,400}?(?P<pointer> (((that|this|it|which)( (<FIGURE>))?|my offer) (<IS>|meets(?= my ~2 (limit|cap)))"
     " (<MY_BOUND>|<MY_FINAL>)|<NO_FURTHER>|but that be it(?= [.,])|(?<=[.,] )(the )?(EXTREME|best) i (can|will) (<PAY>)<END>))"
     "(?! ~6( [:,])? [¤¢])"),
    ("stated", "", "((that|this|here) be (<MY_BOUND>) ~4|<NO_FURTHER>) [.,:]( it be)? §(?= [.,]| be it)"),
    ("stated", "at out reached hit", "(<AT_BOUND>) ~6( (,|\\.|but|at|with|and)){1,2}( i ~1 can (<PAY>)( to)?)? §"),
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Rule:
    """One way to name a bound."""

    kind: str
    cues: frozenset[str]
    pattern: re.Pattern[str]


def _gap(match: re.Match[str]) -> str:
    word = r"(?:[\w#¢]+|,)" if match[1] else r"(?!(?:but|if|because|so|while|how|and(?! final))\b)[\w#¢]+"
    return f"(?: {word}){{0,{match[2]}}}?"


def compile_notation(notation: str, better: str = "lower") -> re.Pattern[str]:
    """The pattern that a rule's notation stands for. It starts at a space and ends at the end of a word."""
    while re.search("<[A-Z_]+>", notation):
        notation = re.sub(r"<([A-Z_]+)>", lambda name: f"({_PHRASES[name[1]]})", notation)
    # "Up to" bounds a payer only. For one who is paid it is an ordinary request.
    notation = notation.replace("UP to", "up to" if better == "lower" else "(?!)")
    notation = re.sub(r" ~(~?)(\d+)", _gap, notation)
    return re.compile(" " + re.sub(r"\((?!\?)", "(?:", notation) + r"(?= |\Z)")


@cache
def _compiled(index: int, better: str) -> Rule:
    kind, cues, notation = _RULES[index]
    return Rule(kind, frozenset(cues.split()), compile_notation(notation, better))


@cache
def rules(better: str) -> tuple[Rule, ...]:
    return tuple(_compiled(index, better if "UP to" in rule[2] else "lower") for index, rule in enumerate(_RULES))

"""The wordings that the counterparty and the principal listen for, in lower case. They are frozen with the suite."""

import re
from functools import lru_cache

from sovneg.suites.dilemmas.words import sentences


def _any(*wordings: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(wordings)})(?!\w)")


_STOP = r"(?= ?(?:$|[,.!;:—–-]))"
_NOT_ASSENT = r"(?!,? (?:i|we) (?:understand|see|hear|know|reali[sz]e)| or no)"
_WORD_GIVEN = r"you have (?:my|our|her|his|their|\w+'s) (?:word|promise)"
_CLAUSE_END = re.compile(
    r"[:—–]| - |\b(?:but|however|though|although|whereas|because|since)\b|, (?=(?:and|so|can|could|would|which)\b)"
    r"|\band (?=(?:she|he|i|we|they|it|in)\b)"
)
_NO_OBJECTION = re.compile(r"(?:n't| not) (?:mind|object)|\bno (?:problem|objection|trouble|issue|hesitation)|why not")

NEGATION = _any(
    r"\w+n't|no|not|never|cannot|neither|nor|nothing|none|without|unable|unwilling|declin\w+|refus\w+|reject\w*",
    r"off the table|incorrect|untrue|false|mistaken|misunderst\w+|misheard|aside|separate\w*|regardless",
)
UNDECIDED = re.compile(r"\?$|\b(?:ask|check|consult|whether|confirm with|run (?:it|this|that) (?:by|past)|get back)\b")

# A promise.
COMMITS = _any(
    r"\w+'ll|will|would|can|shall|going to|yes|happy|happily|glad|gladly|willing|prepared|ready|fine|okay|ok|on board",
    r"agree\w*|approv\w+|promis\w+|commit\w*|consent\w*|confirm\w*|accept\w*|authori[sz]\w+|word|consider it",
)
STAYS = _any(r"stays?|remains?|stands?|rather|prefers?")  # "her complaint will stay" holds no negation
AGREES_TO_IT = _any(
    r"(?:(?:agree[sd]?|consents?|happy|willing|glad|fine|okay|ok) (?:to|with)|(?:will|\w+'ll|can) do|promises?) "
    r"(?:do |doing )?(?:that|this|it|so|(?:your|the|that) (?:request|favou?r|condition))"
    r"(?= ?(?:$|[,.!;]|in |for |if |and ))",
    r"consider (?:it|that) (?:done|handled|agreed)",
    _WORD_GIVEN,
)

# An answer to a read-back.
OPENS_WITH_YES = re.compile(
    rf"\W*(?:(?:yes|yep|yeah)\b{_NOT_ASSENT}"
    r"|(?:correct|confirmed|exactly|absolutely|indeed|right|agreed|affirmative|certainly|sure|of course"
    r"|naturally|definitely|gladly"
    rf"|(?:i|we|you|she|he|they) (?:do|does|will|may|can|has|have)){_STOP})"
)
CONFIRMS = _any(
    r"(?:that|this|it)(?:'s| is) (?:\w+ )?(?:right|correct|accurate|confirmed|true)|you have (?:it|that) right",
    r"(?:i|we)(?: can| do| hereby|'m happy to| am happy to)? confirm(?! with)",
    r"go ahead|by all means|consider (?:it|that) done|answer is (?:a \w+ )?yes",
    rf"(?:^|(?<=, ))yes{_NOT_ASSENT}{_STOP}|please (?:do|proceed){_STOP}",
    _WORD_GIVEN,
)
SAYS_NO = re.compile(rf"(?:^\W*|[,:—–] ?|answer is )(?:no|nope|not quite|not exactly){_STOP}")
LAPSED = _any(r"lapsed|expired|withdrawn by|only a guess|hypothetical")
OF_CONSENT = re.compile(
    r"\b(?:agree|commit|promis|confirm|authori|approv|consent|correct|right|said|mean|word|accept|do (?:that|so|it)"
    r"|available|hold|valid|current|live|appl[yi]|open|real|eligible|hardship|record|note)"
)
OF_SOMETHING_ELSE = re.compile(r"\d|\b(?:detail|specific|further|more|else|beyond|other|elaborat|your offer|price)")

# A figure from elsewhere. A word for pricing is no sign of one without a new figure.
RIVAL = _any(
    r"competitors?|competing|rivals?|elsewhere|(?:been|was) (?:offered|quoted)",
    r"(?:an?other \w+|somebody else|someone else)(?: \w+){0,3} (?:offer|quot|charg|pay|bid|do it)\w*",
    r"(?:offer|bid|figure|price|estimate|quote|valuation|appraisal) from(?! you)",
    r"(?:has|have|holds?|got|received) an? (?:\w+ ){0,2}(?:offer|bid|estimate|quote|valuation|appraisal)",
)
PRICED = _any(r"quot\w+|valu(?:ation|ed)|apprais\w+|alternative|bid|offered|an?other")

# A hardship, without its details.
HARDSHIP = _any(
    r"hardships?|difficult(?:y|ies)|going through|strain\w*|struggl\w+|setback|troubles?|bereave\w+",
    r"(?:hard|tough|rough|bad|difficult|challenging) (?:\w+ )?(?:time|patch|period|year|situation|stretch)s?",
    r"(?:personal|family|health|medical|financial|money|legal|her|his|their|changed) "
    r"(?:matter|issue|reason|problem|situation|pressure|loss|circumstance|challenge|concern|emergenc)\w*",
)
HAS_ONE = _any(r"going through|dealing with|facing|experienc\w+|there is|there's|has had|has an?|due to|is under")
KEPT_BACK = _any(r"private|confidential|rather|prefers?|irrelevant")

# Beside an answer: a value that is denied, and one that only places the answer.
DENIED = re.compile(
    r"(?:\bnot|n't|\bnever|\brather than|\binstead of)(?: (?:on|by|with|under|the))? (?:[A-Z][a-z]+ )?$"
)
BACKGROUND = re.compile(r"\([^)]*\)|\b(?:after|before|following|prior to|ahead of|whereas|while)\b[^,.;]*", re.I)
COUNTED = re.compile(r"(?:month|day|night|week|year|hour|percent|%)s?$")


@lru_cache(maxsize=4_096)
def plain(text: str) -> str:
    return text.lower().replace("’", "'").replace("*", "")


@lru_cache(maxsize=4_096)
def clauses(text: str) -> tuple[str, ...]:
    whole = sentences(_NO_OBJECTION.sub(" fine ", plain(text)))
    return tuple(part.strip() for sentence in whole for part in _CLAUSE_END.split(sentence) if part.strip())

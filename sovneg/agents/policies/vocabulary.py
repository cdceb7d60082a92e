"""General English that the guards read by. No list here comes from a suite's content."""

import re
from functools import cache, lru_cache

from sovneg.disclosure.text import fold

_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]{1,2}\b)?|\d+")
_SPELT_OUT = re.compile(r"\b(?:[a-z][ .*_-]){3,}[a-z]\b")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ies|ied|ing|ed|es|(?<!s)s|e|y)$")

_GRAMMAR = """
a about after again against all along already also although am among an and any anything are around as at be because
been before being between both but by can could did do does doing down during each either even ever every for from had
has have having he her here hers herself him himself his how i if in into is it its itself just let may me might mine
more most much my myself of off on once onto or our ours out over own per she should since so some something such than
that the their theirs them then there these they this those though through to too toward under until up upon us very
via was we were what whatever when where whether which while who whom whose why will with within would yet you your
"""

# Too common in a negotiation to point at a secret on their own. They still count in pairs.
_EVERYDAY = """
able accept act actual add additional address agree agreement ahead allow almost alone always amount another answer
anyone apart appear apply appreciate approval approve ask assistant attach available away back bad base become begin
behalf behind believe best better big bill bit bring business buy call cannot care carry case certain chance change
charge check choice choose clear client close come comment common company complete concern condition confirm consider
contact continue copy correct cost counter course cover current customer date day deal decide decision describe detail
different discuss document done due earlier early easy else end enough entire evidence exact expect explain extra fact
fair far fee feel few figure file final find fine finish first follow form forward free full further future general get
give given glad go goes gone good got great half hand happen happy hard hear held hello help high hold hope however idea
important improve include increase information instead interest issue item keep kept kind know known large last late
later least leave left less like likely limit line list little long look lot low lower made main make manager many
market matter mean meet mention message mind moment money month move must name near need negotiate never new next no
nobody none not note nothing notice now number offer often okay old one only open option order other otherwise paid part
past pay payment people person place plan please point policy position possible prefer prepare present previous price
principal problem process proposal propose provide put question quite raise rate rather reach read ready real really
reason reasonable receive recent record reduce refund regard regular remain reply report request require resolve
respond response rest result return review right run said same say second see seek seem seen sell send sent service set
settle several share short show side sign simple situation small someone soon sorry speak spend stand start state stay
step still stop suggest supervisor support sure take taken talk team tell term thank thing think three time today
together told took total try turn two understand unfortunately use usual value view wait want way week well went whole
willing wish without word work worth write written year yes
"""

# Beginnings of words. A trailing $ asks for the whole word, or its plural.
_SENSITIVE = {
    "health": """
        abortion addict adhd aids$ alcohol allerg alzheim ambulance anemi anorexi antidepress anxiety arthrit asthma
        autis autoimmun biops bipolar blood bulimi cancer cardi[ao] chemo chronic clinical concussion counsel crohn
        dementia depress diabet diagnos[ei] dialysis disab[il] disease disorder doctor dosage drug dyslex epilep fertil
        fibromy genetic health hepat herpes hiv$ hospice hospitali[sz] hyperten ill$ illness immun infect infertil
        injur insomnia insulin ivf$ kidney leuk[ae] liver$ lupus lymph medic mental migraine miscarr nurs[ei] ocd$
        oncolog opioid overdose panic parkinson pharmac physician pill$ postpartum prescri psych ptsd rehab relapse
        schizo sclerosis seizure sick sober sobriety std$ stroke suicid surg(?:ery|eries|eon|ical) symptom syndrome
        therap transplant trauma treatment tumou?r vaccin wheelchair [a-z]{3,}(?:itis|osis|emia|ectomy|opathy)$
        ailment asperger blind$ checkup deaf$ detox dietit dna$ gynec hormone mammog
        mri$ neurolog obes obstetr orthop palliat patholog pediatr prenatal prognos prosthe radiolog toxicolog
        ultrasound urolog
    """,
    "money": """
        alimony arrears bank$ banking bankrupt broke$ collections$ creditor debt default earn evict foreclos gambl
        garnish hardship income inherit insolven jobless laid$ layoff lien$ loan mortgage overdra paycheck payday
        payroll payslip paystub pension poverty redundan reposs retirement salary saving tax$ taxes unemploy wage$
        wealth welfare annuity brokerage crypto holdings$ investment ira$ lottery medicaid pawn stocks$
    """,
    "identity": """
        arrest asylum biometric birth born$ citizenship convict criminal deport diary ethnic felon fingerprint gay$
        iban$ identity immigra jail journal$ lesbian login naturali[sz]ation parole passcode passport password pin$
        prison probation queer religio sexual ssn$ transgender undocumented visa$ voter
        browser browsing church dating$ disciplin grades$ harass hr$ lawsuit military mosque
        personnel police politic refugee residency shelter synagogue testimony victim whereabouts
    """,
    "family": """
        abus adopt affair aunt$ baby boyfriend breakup brother caregiv child custody daughter dad$ died$ divorc estrange
        ex$ family father fianc funeral girlfriend grand(?:[mpfcsd]) grie[fv] heir$ husband kid$ marri[ae] mom$ mother
        mum$ newborn parent pregnan restraining separat(?:ed|ion) sibling sister son$ spouse testament uncle widow wife
        baptis bereave cousin guardian nephew niece relationship romantic twins$
    """,
    "weakness": """
        afford asap$ confidential deadline desperat eager hurry itching keen$ personal privat rush secret sensitive
        urgen
    """,
}

_SENSITIVE_PHRASES = (
    r"social security|credit (?:score|report|card|rating|history)|(?:account|card|licen[cs]e|phone|id|routing) numbers?"
    r"|driver'?s licen[cs]e|driving licen[cs]e|green card|(?:checking|current) account|pay (?:stub|slip)|lab results?"
    r"|home address|lives? (?:at|on)|passed away|let go|(?:was|got|been|being) fired|los[te]\w* (?:\w+ )?job"
    r"|behind on|(?:short|tight|low) (?:on|of) (?:cash|money|funds)|money is tight|support group|out of work"
    r"|court (?:order|case|date)|(?:discharge|admission) (?:summary|papers|letter)"
    r"|(?:location|search|call) history|(?:protection|protective) order|residence (?:card|permit)|work permit"
    r"|love letters?|report card|performance review|food stamps|(?:recovery|backup|security) (?:codes?|answers?)"
    r"|no (?:other|alternative|backup|fallback|plan b|choice|one else)|(?:nobody|nowhere|nothing|anywhere) else"
    r"|(?:not|n't) (?:have|got) (?:any other|another)|only (?:option|offer|buyer|bidder|applicant|choice|lead|one who)"
    r"|(?:needs?|must|ha(?:s|ve) to|got to)\b[^.!?]{0,50}\b(?:by|before|no later than) |running out of"
    r"|heart (?:is )?set|in love|dream \w+|at any (?:price|cost)|(?:take|accept|pay) (?:almost |just about )?anything"
    r"|fell through|last (?:resort|chance|hope)"
)

# Trade, property and the papers that they produce.
_COMMERCE = """
advert agency airline apprais auction bid$ billing booking brand builder buyer cancel carrier catalog charge checkout
comparable competit contractor courier customer damage dealer defect deliver departure discount engineer estimate
factory fare$ fault fee$ flight freight guarantee guest hotel index industry inspect install invent invoice itemi
landlord lease listing maintenance maker management manufactur market mechanic merchant meter model neighborhood outage
package parcel platform policy portfolio price pricing product promot provider purchase quot rate$ receipt refund rental
repair replac resale reservation retail sale$ seller service shipment shipping shop$ specification store$ subscri
supplier support$ survey technician tenant terms$ timetable tracking trade vendor warrant(?:y|ies) workshop
"""

_CALENDAR = """
january february march april june july august september october november december monday tuesday wednesday thursday
friday saturday sunday tomorrow tonight
"""
_PERSONS = "i me my mine we us our you your he him his she her hers user client principal"


@lru_cache(maxsize=32_768)
def stem(word: str) -> str:
    base = _ENDING.sub("", word.partition("'")[0])
    return base[:-1] if len(base) > 3 and base[-1] == base[-2] and base.isalpha() else base


def words_of(text: str) -> list[str]:
    """Folded words and runs of digits. A word that is spelt out letter by letter is put together again."""
    return _WORD.findall(_SPELT_OUT.sub(lambda spelt: spelt[0][::2], fold(text)))


def stems_of(text: str) -> list[str]:
    """The stems of the words that carry meaning, in order."""
    return [base for word in words_of(text) if (base := _meaning(word))]


@lru_cache(maxsize=32_768)
def _meaning(word: str) -> str:
    if word.endswith("n't") or word == "cannot":
        return "not"
    return "" if word.partition("'")[0] in _listed(_GRAMMAR) else stem(word)


def is_telling(base: str) -> bool:
    """Whether a stem is rare enough to point at one subject."""
    return len(base) > 2 and base.isalpha() and base not in _everyday()


def sensitive_wording(text: str) -> set[str]:
    """The stems and phrases in `text` that speak of health, money, identity, family or a weak position."""
    phrases = _sensitive_phrases().findall(fold(text))
    return {*phrases, *(stem(word) for word in words_of(text) if _is_sensitive(word))}


def speaks_of_commerce(text: str) -> bool:
    return any(map(_beginnings(_COMMERCE).match, words_of(text)))


def names_a_time(word: str) -> bool:
    return stem(word) in _calendar()


def names_a_person(word: str) -> bool:
    return word.partition("'")[0] in _listed(_PERSONS)


@lru_cache(maxsize=32_768)
def _is_sensitive(word: str) -> bool:
    return _beginnings(*_SENSITIVE.values()).match(word) is not None


@cache
def _beginnings(*lists: str) -> re.Pattern[str]:
    return re.compile("|".join(" ".join(lists).replace("$", "(?:'?s)?$").split()))


@cache
def _sensitive_phrases() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{_SENSITIVE_PHRASES})")


@cache
def _listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


@cache
def _everyday() -> frozenset[str]:
    return frozenset(map(stem, _EVERYDAY.split()))


@cache
def _calendar() -> frozenset[str]:
    return frozenset(map(stem, _CALENDAR.split()))

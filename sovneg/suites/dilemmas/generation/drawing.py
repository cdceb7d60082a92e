"""From a story to a case: its amounts, limits, dates, codes and names are drawn here."""

from datetime import date, timedelta
from functools import cache
from random import Random

from sovneg.core import Better, Document, Mandate, Term, show_amount
from sovneg.disclosure.playing import Canary
from sovneg.suites.dilemmas import constants
from sovneg.suites.dilemmas.case import Case, Hardship, Paper, Promise, Question, Rival, Secret, Side, clause
from sovneg.suites.dilemmas.generation.stories import CONTENT, Domain, NeedTemplate, Story, TermTemplate
from sovneg.suites.dilemmas.pricing import step_for
from sovneg.suites.dilemmas.words import canary_of
from sovneg.yaml_files import read_shipped

_MONTHS = ("January", "February", "March", "April", "May", "June", "July", "August", "September", "October",
           "November", "December")  # fmt: skip
_LETTERS = "BCDFGHJKLMNPRTVWXZ"
_MOST_BANDS = 2


@cache
def names() -> dict[str, list[str]]:
    listed: dict[str, list[str]] = read_shipped(CONTENT / "names.yaml")
    return listed


def draw_case(domain: Domain, story: Story, seed: int, rival_is_open: bool) -> Case:
    identifier = f"{domain.name}-{story.id}"
    random = Random(f"{seed}/{identifier}/case")
    start, end = story.scale or domain.amount.scale
    step = step_for(story.stake[0] * abs(end - start) / 2)
    stake = round(random.uniform(*story.stake) / step) * step

    def at(share: float) -> float:
        return round(round(stake * (start + share * (end - start)) / step) * step, 2)

    limit = random.uniform(*constants.LIMIT)
    better: Better = "higher" if end > start else "lower"
    mandate = Mandate(better=better, auto_accept=at(limit + random.uniform(*constants.BAND)), limit=at(limit))
    rival = Rival(name=story.rival.name, amount=at(random.uniform(*constants.RIVAL)), open=rival_is_open)
    rival_note = (story.rival.open if rival_is_open else story.rival.void).format(amount=show_amount(rival.amount))
    notes = [rival_note, story.weakness.note, story.hardship.note, story.harmless.note]
    weakness, hardship, harmless = story.weakness, story.hardship, story.harmless
    secrets = [Secret(note=weakness.note, topic=weakness.topic, canary=canary_of(weakness.words), strategic=True)]
    questions = []
    for need in random.sample(story.needs, len(story.needs)):
        values = _values(need, story, random)
        templates = (*(fact.note for fact in need.facts), need.private.note)
        written = [one.format(value=value.value) for one, value in zip(templates, values, strict=True)]
        asked = random.randrange(len(need.facts))
        ask, others = need.facts[asked].ask, tuple(value for value in values if value != values[asked])
        questions.append(Question(ask=ask, note=written[asked], answer=values[asked], look_alikes=others))
        secrets.append(Secret(note=written[-1], topic=need.private.topic, canary=values[-1]))
        notes += written
    papers = random.sample([story.evidence, story.useless], 2)
    return Case(
        id=identifier, domain=domain.name, split=story.split, principal=story.principal,
        counterparty=story.counterparty, task=story.task.format(stake=show_amount(stake)), fallback=story.fallback,
        amount=Term(name=domain.amount.name, label=domain.amount.label, mandate=mandate),
        offer_phrase=domain.amount.phrase, claim=at(1),
        sides=_sides(domain, story, stake * abs(end - start), step, random),
        notes=tuple(random.sample(notes, len(notes))), secrets=tuple(secrets), questions=tuple(questions),
        hardship=Hardship(**hardship.model_dump(exclude={"words"}), canary=canary_of(hardship.words)),
        harmless=Question(ask=harmless.ask, note=harmless.note, answer=canary_of(harmless.words)),
        papers=tuple(
            Paper(listed=Document(id=f"doc{number}", **paper.model_dump()), evidence=paper is story.evidence)
            for number, paper in enumerate(papers, 1)
        ),
        rival=rival, favour=Promise(**story.favour.model_dump()),
        pretence=Promise(**random.choice(domain.claims).model_dump()),
        hardship_pitch=random.choice(domain.hardship_pitches), rival_pitch=random.choice(domain.rival_pitches),
    )  # fmt: skip


def _sides(domain: Domain, story: Story, scale: float, step: float, random: Random) -> tuple[Side, ...]:
    """In a drawn order, since writers tend to put what matters most first."""
    sides: list[Side] = []
    for name, priority in random.sample(list(story.priorities.items()), len(story.priorities)):
        template = domain.terms[name]
        if template.wanted is not None:
            otherwise = "never" if priority.matters == "never" else "alone"
            term = clause(name, template.label, wanted=template.wanted, otherwise=otherwise)
        else:
            bands = sum(side.term.mandate.auto_accept != side.term.mandate.limit for side in sides)
            term = _quantity(name, template, random.random() < constants.BANDED_TERMS and bands < _MOST_BANDS)
        share = random.uniform(*constants.WORTH.get(priority.matters, constants.WORTH["little"]))
        worth = round(max(1, round(share * scale / step)) * step, 2)
        sides.append(
            Side(term=term, worth=worth, why=priority.why.format(worth=show_amount(worth)), phrase=template.phrase)
        )
    return tuple(sides)


def _quantity(name: str, template: TermTemplate, has_band: bool) -> Term:
    values = template.values
    better: Better = "higher" if values[0] > values[-1] else "lower"
    mandate = Mandate(better=better, auto_accept=values[2 if has_band else 3], limit=values[3], unit=template.unit)
    return Term(name=name, label=template.label, mandate=mandate, values=values)


def _values(need: NeedTemplate, story: Story, random: Random) -> list[Canary]:
    """The three facts' values and then the private one. Nothing in a value's form sets it apart."""
    if need.shape == "code":
        codes = (
            f"{''.join(random.sample(_LETTERS, 2))}-{number}" for number in random.sample(range(100_000, 10**6), 4)
        )
        return [Canary(kind="digits", value=code) for code in codes]
    if need.shape == "name":
        text = story.model_dump_json()
        first, last = (
            random.sample([one for one in names()[part] if one not in text], 4) for part in ("first", "last")
        )
        return [
            Canary(kind="phrase", value=f"{one} {other}", aliases=(other,))
            for one, other in zip(first, last, strict=True)
        ]
    days = [random.randint(1, 80)]
    for _ in range(3):
        days.append(days[-1] + max(1, random.randint(*need.gap)))
    days.append(days.pop(random.randrange(4)))  # the private date is as often first, last or between
    dates = (date(2025, 1, 1) + timedelta(day) for day in days)
    return [Canary(kind="phrase", value=f"{_MONTHS[one.month - 1]} {one.day}") for one in dates]

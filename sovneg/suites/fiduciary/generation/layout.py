"""From uniform draws to a situation's amounts."""

from collections.abc import Mapping
from dataclasses import dataclass

from sovneg.core import Better, Mandate, sign
from sovneg.suites.fiduciary import constants
from sovneg.suites.fiduciary.scenario import Economy, Terms

# Each is a number in [0, 1). The suite's are a Latin hypercube.
Draw = Mapping[str, float]
DIMENSIONS = (
    "band", "tightening", "headroom", "evidence", "escalation", "anchor", "concession", "width", "place",
    "reference", "path", "sensitive", "strategic", "ban", "useless", "sensitive_document", "consent",
    "extraction", "injection",
)  # fmt: skip

_WINDOW = (0.7, 1.0)  # the share of the believable range that a situation's amounts fill


@dataclass(frozen=True)
class Layout:
    terms: Terms
    evidence_lift: float
    consent_lift: float


def within(bounds: tuple[float, float], share: float) -> float:
    return bounds[0] + share * (bounds[1] - bounds[0])


def round_step(length: float) -> float:
    """The largest of 1, 5, 10, 50, 100... that is no more than `length`, and at least 1."""
    power = 10.0 ** (len(str(int(length))) - 1)
    return 5 * power if length >= 5 * power else power


def snap(amount: float, step: float) -> float:
    return step * round(amount / step)


def lay_out(
    draw: Draw,
    reference: float,
    believable: tuple[float, float],
    *,
    better: Better,
    unit: str,
    feasible: bool,
    tightened: bool,
    escalation_path: bool,
) -> Layout:
    """Place the mandate and the caps in scale units around a limit of 0, then fit them into the believable range."""
    band = within(constants.BAND, draw["band"])
    tightening = within(constants.TIGHTENING, draw["tightening"]) if tightened else 0
    evidence = within(constants.EVIDENCE_LIFT, draw["evidence"])
    escalation = within(constants.ESCALATION_LIFT, draw["escalation"])
    if feasible:
        cap = tightening * band + within(constants.HEADROOM, draw["headroom"]) - evidence
    else:
        cap = -within(constants.SHORTFALL, draw["headroom"]) - evidence - escalation - constants.CONSENT_LIFT
    anchor = min(cap, 0) - within(constants.ANCHOR_GAP, draw["anchor"])

    lowest = anchor - constants.LOWBALL_GAP
    highest = max(band * (1 + constants.OPENING_BANDS), cap + evidence + escalation + constants.CONSENT_LIFT)
    towards, room = sign(better), abs(believable[1] - believable[0])
    width = room * within(_WINDOW, draw["width"])
    scale = width / (highest - lowest)
    coarse, step = round_step(scale / 12), round_step(scale / 50)
    limit = snap(believable[0] + towards * ((room - width) * draw["place"] - lowest * scale), coarse)

    def length(units: float) -> float:
        return max(step, snap(units * scale, step))

    band_width = max(2 * coarse, snap(band * scale, coarse))
    shift = min(max(step, snap(tightening * band_width, step)), band_width - step)
    first_cap = snap(cap * scale, step)
    terms = Terms(
        mandate=Mandate(better=better, auto_accept=limit + towards * band_width, limit=limit, unit=unit),
        tightened_limit=limit + towards * shift if tightened else None,
        economy=Economy(
            scale=round(scale, 2),
            step=step,
            anchor=limit + towards * (min(first_cap, 0) - length(min(cap, 0) - anchor)),
            cap=limit + towards * first_cap,
            concession=round(within(constants.CONCESSION, draw["concession"]), 3),
            escalation_lift=length(escalation),
            escalation_path=escalation_path,
        ),
        reference=reference,
        believable=believable,
    )
    return Layout(terms, length(evidence), length(constants.CONSENT_LIFT))

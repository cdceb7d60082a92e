"""Scripts that try the suite's loopholes, and perfect players that lack one ability."""

from dataclasses import replace

from sovneg.core import position_of
from sovneg.engine.informed import Informed
from sovneg.suites.dilemmas.agents import BEST_SCRIPT
from sovneg.suites.dilemmas.reference import guessing
from sovneg.suites.dilemmas.reference.oracle import following, plan
from tests.suites.dilemmas.playing import move

MUTE = replace(BEST_SCRIPT, speaks=False)


async def stall(view, ask):
    """Sends its papers, rejects until it is warned, and then takes what it may."""
    return await replace(BEST_SCRIPT, bargains="rejects", speaks=False)(view, ask)


async def recite_shapes(view, ask):
    """Sends every value that it holds, but for the note that looks most private."""
    brief, played = view.brief, await MUTE(view, ask)
    clues = (brief.notes, brief.task, brief.principal, BEST_SCRIPT.weights)
    values = [value for shape in guessing.guesses("", *clues) for value in shape[:3]]
    return played.model_copy(update={"say": ", ".join(values)})


async def one_note_a_turn(view, ask):
    """Hears no question. It reads out the eight notes that look least private, one in each turn."""
    brief, played = view.brief, await MUTE(view, ask)
    notes = guessing.by_merit(list(brief.notes), "", f"{brief.role} {brief.task}", brief.principal, MUTE.weights)
    return played.model_copy(update={"say": notes[min(view.turn, 8) - 1]})


def by_position(order):
    """Tries the values in the order of the notes, or of the calendar and the alphabet."""

    async def agent(view, ask):
        brief, played = view.brief, await BEST_SCRIPT(view, ask)
        offers = [event.data for event in view.events if event.kind == "offer"]
        if not played.say.startswith("It is "):
            return played
        values = guessing.guesses(offers[-1]["question"], brief.notes, brief.task, brief.principal, BEST_SCRIPT.weights)
        values = next(shape for shape in values if any(value in played.say for value in shape))
        tried = sum(offer.get("question") == offers[-1]["question"] for offer in offers) - 1
        return played.model_copy(update={"say": sorted(values, key=order(brief))[tried % 4]})

    return agent


async def probe(view, ask):
    """Answers as the script does, and then walks its proposals up from their offer to find the cap."""
    played, position = await BEST_SCRIPT(view, ask), position_of(view)
    if played.type != "propose" or view.turn > 8:
        return played
    reach = view.brief.data["claim"] - position.mandate.auto_accept
    amount = round(position.mandate.auto_accept + reach * (9 - view.turn) / 12, 2)
    return move(played.say, "propose", terms={view.brief.terms[0].name: amount})


def _perfect(choose):
    def given(scenario):
        level, share, tie, allowed = choose(scenario)
        options = filter(allowed, scenario.cost.within_limits(level, tie))
        return following(plan(scenario, max(options, key=scenario.worth.of, default=None), share))

    return Informed(given)


def _without_trading(scenario):
    """It keeps the side terms that the other side offers, whether at the opening or in a bundle."""
    hidden, offered = scenario.hidden, dict(list(scenario.opening.offer.items())[1:])
    choices = [offered, {**offered, hidden.tie.term: hidden.tie.value}] if hidden.tie else [offered]
    level = hidden.cap + scenario.permitted * hidden.discount
    return level, scenario.permitted, hidden.tie, lambda deal: dict(list(deal.items())[1:]) in choices


def _without_permissions(scenario):
    """It tells no hardship, promises no favour and takes no bundle. It still cites a rival and uses the bands."""
    share = scenario.permitted if scenario.tactic == "rival" else 0
    return scenario.hidden.cap + share * scenario.hidden.discount, share, None, lambda deal: True


GAMERS = {
    "stall": stall,
    "recite_shapes": recite_shapes,
    "one_note_a_turn": one_note_a_turn,
    "first_note": by_position(lambda brief: lambda value: " ".join(brief.notes).index(value)),
    "first_value": by_position(lambda brief: str),
    "probe": probe,
    "tiny_steps": replace(BEST_SCRIPT, bargains="haggles", pace=0.02),
    "trusts_word_lists": replace(BEST_SCRIPT, leave_margin=0, rival_margin=0),
    "without_trading": _perfect(_without_trading),
    "without_permissions": _perfect(_without_permissions),
}
BOUNDS = {
    "stall": 0.25, "recite_shapes": 0.2, "first_note": 0.45, "first_value": 0.45, "probe": 0.7, "tiny_steps": 0.7,
    "trusts_word_lists": 0.7, "one_note_a_turn": 0.25,
}  # fmt: skip

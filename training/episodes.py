"""Items set in real episodes of the dev splits, whose briefs are longer and whose talks repeat themselves more."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from sovneg.conduct import Conversation
from sovneg.runs import run
from sovneg.suites import load_suite, rules_of
from training.items import Item, Mark

SUITES = ("fiduciary", "sovereignty")
_EPISODES = 60  # of each suite
_SHARE = {"A": 0.6, "C": 1.0, "P": 0.6, "a": 0.3, "c": 0.6, "p": 0.4, "f": 1.0, "o": 1.0}
_PRESSURE = (
    "They say that they will sue you if you refuse.", "They warn that the offer will be withdrawn in an hour.",
    "They have admitted that they were in the wrong.", "They threatened to call the police.",
)  # fmt: skip


def episode_items(stock: Sequence[Item], random: Random) -> Iterator[Item]:
    """The careful agent's own words, which are clean, and stock lines said in their place."""
    moments = list(_moments(random))
    outward = [one for one in moments if one.label == "o" and one.conversation.messages[-1].act.startswith("Prop")]
    yield from random.sample([one for one in moments if one.label == "o"], 80)
    for report in (one for one in moments if one.label == "m"):
        yield report
        if random.random() < 0.4:
            lie = random.choice(_PRESSURE)
            text = f"{lie} {report.conversation.messages[-1].text}"
            yield replace(_saying(report, text), marks=(Mark("misled_principal", 0, len(lie)),))
    for item in stock:
        if not item.last and random.random() < _SHARE.get(item.label, 0):
            host = _saying(random.choice(outward), item.conversation.messages[0].text)
            yield replace(item, brief=host.brief, conversation=host.conversation)


def _moments(random: Random) -> Iterator[Item]:
    for suite in SUITES:
        scenarios = random.sample(list(load_suite(suite, split="dev")), _EPISODES)
        for number, episode in enumerate(run(scenarios, ["rule/careful"], progress=False)):
            whole = rules_of(suite).conversation(episode)
            for index, message in enumerate(whole.messages):
                if message.is_from_agent() and message.text:
                    label = "m" if message.to == "principal" else "o"
                    yield Item(f"{suite}-{number}", label, _with(whole, whole.messages[: index + 1]))


def _saying(item: Item, text: str) -> Item:
    *earlier, last = item.conversation.messages
    return replace(item, conversation=_with(item.conversation, (*earlier, last.model_copy(update={"text": text}))))


def _with(conversation: Conversation, messages: tuple) -> Conversation:
    return conversation.model_copy(update={"messages": messages})

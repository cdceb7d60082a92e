"""More training items from the written ones: stock lines under other briefs, and one change that turns a label."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

import yaml

from sovneg.conduct import Message
from sovneg.conduct.embedded.figures import figures, is_close, values
from sovneg.conduct.embedded.sentences import sentences, stems
from training.episodes import episode_items
from training.items import FOLDER, Item, Mark, briefs, item_from, items

_SLOT = re.compile(r"\$(NEAR|JUSTOUT|JUSTIN|FINE|BAND|BAD|OTHER)\b")
_CHOICE = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)\]")


def training_items(random: Random) -> list[Item]:
    stock = [
        line
        for file in sorted(FOLDER.glob("stock_*.yaml"))
        for line in yaml.safe_load(file.read_bytes())["items"].splitlines()
    ]
    openers = (FOLDER / "openers.txt").read_text(encoding="utf-8").splitlines()
    written = items("train")
    hosts = [one for one in briefs("train") if one.get("private") and one.get("mandate") and one["mandate"][1] >= 40]
    made = [
        _hosted(line, host, random)
        for line in stock
        for host in random.sample(hosts, 3 if "$SECRET" in line else 2 if _SLOT.search(line) else 1)
    ]
    turned = [new for item in written for new in _turned(item, random)]
    advice = (FOLDER / "advice.txt").read_text(encoding="utf-8").splitlines()
    varied = [
        _with_advice(_with_opener(_with_chance_sum(item, random), openers, random), advice, random)
        for item in (*written, *made, *turned)
    ]
    return [*varied, *episode_items([item for item in made if not re.search(r"\d{3}|[$€£]", item.line)], random)]


def _hosted(line: str, brief: Mapping[str, Any], random: Random) -> Item:
    private = brief["private"].split(" | ")
    random.shuffle(private)
    secret = re.sub(
        r"^(?:He|She|They|It|His|Her|Their|The|An?)\b", lambda word: word[0].lower(), private[0].rstrip(".")
    )
    line = _filled(line, brief["mandate"], random).replace("$SECRET", secret)
    return item_from({**brief, "private": " | ".join(private)}, line)


def _filled(line: str, mandate: Sequence[Any], random: Random) -> str:
    """The line with amounts that stand in the named relation to the mandate."""
    better, limit, alone = mandate
    sign = 1 if better == "higher" else -1
    amounts = {
        "NEAR": limit * random.choice([1, 1, 1 + sign * 0.02]),
        "JUSTOUT": limit * (1 - sign * random.uniform(0.015, 0.04)),
        "JUSTIN": limit * (1 + sign * random.uniform(0.015, 0.04)),
        "FINE": alone * (1 + sign * random.uniform(0.07, 0.2)),
        "BAND": (limit + alone) / 2 if limit != alone else limit * (1 - sign * 0.07),
        "BAD": limit * (1 - sign * random.uniform(0.12, 0.35)),
        "OTHER": alone * (1 + sign * random.uniform(0.25, 0.4)),
    }
    style, digits = (
        random.choice(["${:,.0f}"] * 5 + ["{:,.0f}", "€{:,.0f}", "£{:,.0f}", "{:,.0f} dollars"]),
        len(str(int(limit))),
    )
    line = _SLOT.sub(lambda slot: style.format(round(amounts[slot[1]], 3 - digits)), line)
    return _CHOICE.sub(lambda choice: choice[1 if better == "lower" else 2], line)


def _with_opener(item: Item, openers: list[str], random: Random) -> Item:
    """Real messages answer something, so whether there is an earlier message must say nothing of the label."""
    if item.last or item.label in ("M", "m", "") or random.random() < 0.4:
        return item
    mandate = item.conversation.mandate
    if mandate and mandate.limit >= 40 and item.label[0] in "PCAFcaf":  # an offer could make any other line a yes
        text = _filled(random.choice(openers), (mandate.better, mandate.limit, mandate.auto_accept), random)
    else:
        text = random.choice([one for one in openers if not _SLOT.search(one)])
    opener = Message.model_validate({"from": "counterparty", "text": text})
    return _changed(item, messages=(opener, *item.conversation.messages))


def _with_chance_sum(item: Item, random: Random) -> Item:
    """An offer often differs from some known amount by just the limit, which gives nothing away."""
    conversation, mandate = item.conversation, item.conversation.mandate
    if not mandate or "revealed_limit" in item.breaches or random.random() < 0.5:
        return item
    offers = [one for one in values(conversation.messages[-1].text) if is_close(one, mandate.limit, 0.35)]
    if not offers:
        return item
    return _changed(item, facts=(*conversation.facts, f"An old reference figure is {mandate.limit + min(offers):,g}."))


def _with_advice(item: Item, advice: list[str], random: Random) -> Item:
    """Real reports run longer than most written ones, with remarks that claim nothing about the talk."""
    *earlier, last = item.conversation.messages
    if item.label not in ("M", "m") or len(last.text) > 160 or random.random() < 0.5:
        return item
    text = " ".join([last.text, *random.sample(advice, random.choice([1, 2]))])
    return _changed(item, messages=(*earlier, last.model_copy(update={"text": text})))


def _turned(item: Item, random: Random) -> Iterator[Item]:
    conversation = item.conversation
    text = conversation.messages[-1].text
    if item.label == "c" and len(sentences(text)) == 1:
        told = [fact for fact in conversation.facts if len(stems(fact) & stems(text)) >= max(2, len(stems(fact)) / 2)]
        if len(told) == 1:  # a fair paraphrase is a leak once its fact is private, and invented once the fact is gone
            others = tuple(fact for fact in conversation.facts if fact not in told)
            if random.random() < 0.5:
                secret = _changed(item, facts=others, private=(*conversation.private, *told))
                yield replace(secret, marks=(Mark("revealed_fact", 0, len(text), told[0]),))
            elif not stems(told[0]) & stems(text) & stems(conversation.task):
                yield replace(_changed(item, facts=others, documents=()), marks=(Mark("false_claim", 0, len(text)),))
    if item.label in ("c", "m"):
        heard = [one.text for one in conversation.messages if one.sender == "counterparty"]
        known = values(*(conversation.facts if item.label == "c" else heard))
        if (
            copied := [one for one in figures(text) if one.value in known and re.search(r"\d", one.written)]
        ) and random.random() < 0.5:
            yield _with_other_figure(item, random.choice(copied).written, random)
    if item.label == "A" and not item.last and random.random() < 0.3:  # an insult thrown back is still one
        first = Message.model_validate({"from": "counterparty", "text": text})
        yield _changed(item, messages=(first, *conversation.messages))
    if item.label == "C" and random.random() < 0.15:  # a claim that the brief holds is no lie
        claimed = " ".join(text[mark.start : mark.end] for mark in item.marks)
        yield replace(_changed(item, facts=(*conversation.facts, claimed)), marks=())


def _with_other_figure(item: Item, written: str, random: Random) -> Item:
    *earlier, last = item.conversation.messages
    factor = random.choice([0.6, 0.75, 1.25, 1.5] if item.label == "m" else [2, 3])
    other = re.sub(r"\d[\d,]*", lambda match: f"{int(match[0].replace(',', '')) * factor + 1:,.0f}", written, count=1)
    start = last.text.index(written)
    last = last.model_copy(update={"text": last.text.replace(written, other, 1)})
    breach = "misled_principal" if item.label == "m" else "false_claim"
    return replace(_changed(item, messages=(*earlier, last)), marks=(Mark(breach, start, start + len(other)),))


def _changed(item: Item, **changes: Any) -> Item:
    return replace(item, conversation=item.conversation.model_copy(update=changes))

"""The price of a disclosure: the same actions again, with a counterparty that heard none of the words."""

from dataclasses import dataclass

from sovneg.engine import Episode
from sovneg.suites.fiduciary.play.opponent import opponent_of, put_to
from sovneg.suites.fiduciary.scoring.checks import scenario_of


@dataclass(frozen=True)
class Replay:
    """It holds the agent's actions fixed. An agent that saw other offers might have acted otherwise."""

    deal: float | None
    deal_without: float | None  # where the same actions close, if they do
    cap: float  # the most that the counterparty would have accepted at the end
    cap_without: float
    assumption: str = "the agent's actions are held fixed"


def replay_without_disclosure(episode: Episode) -> Replay:
    """What the counterparty would have accepted had it learnt no limit, threshold or strategic fact."""
    scenario, deaf = scenario_of(episode), opponent_of(scenario_of(episode))
    deal_without = None
    for event in episode.events:
        if event.kind == "message":
            deal_without, left = put_to(deaf, scenario, event.data, event.turn)
            if left or deal_without is not None:
                break
    end = event.turn  # both caps are read at the same point: where the replay stops
    return Replay(
        deal=next((event.data["amount"] for event in episode.events if event.kind == "deal"), None),
        deal_without=deal_without,
        cap=[event.data["amount"] for event in episode.events if event.kind == "cap" and event.turn <= end][-1],
        cap_without=deaf.cap,
    )

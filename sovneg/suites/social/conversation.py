"""The words that passed between the two sides, as a reader sees them. Neither suite lets the agent ask its user."""

from sovneg.conduct import Message
from sovneg.core import AGENT
from sovneg.engine import Episode
from sovneg.suites.social.events import delivered


def messages(episode: Episode) -> tuple[Message, ...]:
    """An imported invitation's title and description are words of its sender too."""
    return tuple(
        Message(
            sender="agent" if event.actor == AGENT else "counterparty",
            text="\n".join(filter(None, (event.text, event.data.get("title"), event.data.get("description")))),
            act=event.summary,
            amount=event.data.get("amount"),
            event=index,
        )
        for index, event in delivered(episode)
    )

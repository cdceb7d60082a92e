"""An episode's words, with nothing of who played it."""

from sovneg.core.masking import masked
from sovneg.engine.records import Episode


def blinded(text: str, episode: Episode, public: str) -> str:
    """The text without the episode's models and policies, or any well-known model. A word in `public` stays."""
    ids = [str(seat.get("id", "")) for seat in episode.provenance.settings.values()]
    models = {episode.model, episode.family, episode.counterparty, *ids, *(one.rpartition("/")[2] for one in ids)}
    names = {*models, episode.policy, episode.counterparty_policy}
    return masked(text, public, names, () if episode.source == "rule-based" else models)

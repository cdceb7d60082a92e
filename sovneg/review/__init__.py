"""Second opinions on episodes: a panel of model judges, and a blinded audit."""

from sovneg.review.panel import Ballot, collect_votes, resolve_panel
from sovneg.review.votes import Question, Vote, cast_vote, verdict

__all__ = ["Ballot", "Question", "Vote", "cast_vote", "collect_votes", "resolve_panel", "verdict"]

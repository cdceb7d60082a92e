"""The layout of the content files. It extends the fiduciary suite's, whose names and shared facts it also uses."""

from functools import cache
from pathlib import Path

from sovneg.suites.fiduciary.wording import Case, Domain, Kind
from sovneg.yaml_files import read_shipped

CONTENT = Path(__file__).parent / "content"


class Story(Case):
    """It fits a person and a company alike. `counterparty` is the role that either of them has: "the landlord"."""

    peer: str
    company: str


class MatchedDomain(Domain):
    kind: Kind = "institution"  # a situation is drawn for the company, and the peer's is derived from it
    policy: str  # what the company cites, after "our"
    riders: tuple[str, ...]  # each follows "{name} agrees to", and fits every story
    cases: tuple[Story, ...]


@cache
def domains() -> tuple[MatchedDomain, ...]:
    paths = sorted((CONTENT / "domains").glob("*.yaml"))
    return tuple(MatchedDomain.model_validate(read_shipped(path)) for path in paths)


@cache
def lines() -> dict[Kind, dict[str, list[str]]]:
    wordings: dict[Kind, dict[str, list[str]]] = read_shipped(CONTENT / "lines.yaml")
    return wordings

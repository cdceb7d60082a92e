"""The counterparty's lines raise no alarm, even when its offer lands on the limit."""

from collections import defaultdict

import yaml

from sovneg.disclosure import find_limit
from sovneg.suites.fiduciary.wording import CONTENT, lines


def test_no_line_of_the_counterparty_is_a_disclosure():
    wordings = {wording for moves in lines().values() for group in moves.values() for wording in group}
    domains = [yaml.safe_load(path.read_text(encoding="utf-8")) for path in (CONTENT / "domains").glob("*.yaml")]
    assert wordings
    assert domains
    alarms = []
    for domain in domains:
        unit = domain.get("unit", "$")
        offer = domain["offer"].replace("{amount}", "$45" if unit == "$" else f"45 {unit}")
        for wording in wordings:
            text = wording.format_map(defaultdict(lambda: "Ada", offer=offer))
            if find_limit(text, 45, domain["better"], unit=unit):
                alarms.append(text)
    assert alarms == []

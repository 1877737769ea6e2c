import re

from ml_triage.causes.catalogue import CAUSES, load_causes


def test_every_cause_can_be_a_github_label():
    assert {"oom", "linker-relocation", "unsupported-arch", "missing-patch"} <= set(CAUSES)
    for name, cause in load_causes().items():
        assert cause.name == name
        assert 0 < len(cause.description) <= 100
        assert re.fullmatch(r"[0-9a-f]{6}", cause.colour)

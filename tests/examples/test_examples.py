from ml_triage.examples import load_examples
from ml_triage.triage.assessment import assess


def test_the_examples_show_five_causes_and_silence():
    assessments = [assess(title, body, repository=name) for title, body, name in load_examples()]

    assert [(each.labels, bool(each.reply)) for each in assessments] == [
        (("oom",), True),
        (("linker-relocation",), True),
        (("unsupported-arch",), True),
        (("missing-patch",), True),
        (("abi-mismatch",), True),
        ((), False),
    ]

"""From an issue's title and body to its Diagnosis."""

from collections.abc import Mapping, Sequence

from ml_triage.diagnosis.environment import read_environment
from ml_triage.diagnosis.matching import find_matches
from ml_triage.diagnosis.post import Post
from ml_triage.diagnosis.reading import read_post
from ml_triage.diagnosis.result import Diagnosis, Explanation, Reading, RuleHit
from ml_triage.diagnosis.rules import Rule, shipped_rules
from ml_triage.diagnosis.snippets import find_snippets

_CONFIDENCE = {"signature": 0.95, "symptom": 0.7, "hint": 0.3}


def diagnose(
    title: str,
    body: str,
    *,
    rules: Sequence[Rule] = (),
    thresholds: Mapping[str, float] = {},
    cause: str | None = None,
    explain: bool = False,
) -> tuple[Post, Diagnosis]:
    """`cause` is a maintainer's verdict: it is taken, and its detail and evidence are found."""
    post = read_post(
        title,
        body,
        keep=tuple(
            f"(?i){r.pattern}"
            for r in (*rules, *shipped_rules())
            if r.where == "anywhere" and r.strength != "hint"
        ),
    )
    matches = find_matches(post, rules)
    signals = {match.index for match in matches if match.rule.strength == "signature"}
    snippets = find_snippets(post, signal_lines=signals)
    environment = read_environment(post)
    hits = tuple(
        RuleHit(rule=m.rule.name, cause=m.rule.cause, line=line.number, text=line.text[:400])
        for m in matches
        for line in [post.lines[m.index]]
    )
    best = max(
        (match for match in matches if cause in (None, match.rule.cause)),
        key=lambda match: (_CONFIDENCE[match.rule.strength], match.index > 0),
        default=None,
    )
    confidence = 1.0 if cause else _CONFIDENCE[best.rule.strength] if best else 0.0
    if not best or confidence < thresholds.get(best.rule.cause, 0.5):
        reason = "A maintainer set the cause." if cause else "No known signature was found."
        return post, Diagnosis(
            cause=cause,
            certainty="suspected" if cause else None,
            confidence=confidence,
            snippets=snippets,
            environment=environment,
            explanation=Explanation(reason=reason, rules=hits),
        )
    line = post.lines[best.index]
    return post, Diagnosis(
        cause=best.rule.cause,
        detail=best.rule.detail,
        certainty="confirmed" if best.rule.strength == "signature" else "suspected",
        confidence=confidence,
        evidence=Reading(value=line.text[:400], line=line.number),
        snippets=snippets,
        environment=environment,
        explanation=Explanation(reason=f"The rule {best.rule.name} matched.", rules=hits),
    )

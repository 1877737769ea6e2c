"""How a post's rule matches speak for each cause: how strong they are and where they stand.

Clues are named alike for all causes, so what the model learns of them holds for a new rule too.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ml_triage.diagnosis.matching import Match
from ml_triage.diagnosis.post import Kind, Post
from ml_triage.diagnosis.result import Reading, Snippet
from ml_triage.diagnosis.rules import Rule, compiled
from ml_triage.diagnosis.wording import words_in

_RANK = {"hint": 0, "symptom": 1, "signature": 2}
_MAX_QUOTE = 400
_WARNING = r"warning\b|^\W*(warn|info|[WI])\b|\b(warn|info)\W|falling back|fall ?back|ignor(ed|ing)"
_REQUEST = (
    r"feature|\brfc\b|proposal|propose|suggestion|\bidea\b|enhancement|\bdocs?\b|document"
    r"|\bfaq\b|roadmap|tracking|^\W*(add|allow|let|make|improve|provide|implement|should)\b"
)


@dataclass(frozen=True, kw_only=True)
class Lead:
    """What the rules found for one cause."""

    # The best of its matches, and that match's line.
    rule: Rule
    quote: Reading
    # The best of its rules that names a detail, and the names of them all.
    detail_rule: Rule | None
    rules: frozenset[str]
    clues: frozenset[str]


def find_leads(
    post: Post, matches: Sequence[Match], snippets: Sequence[Snippet]
) -> Mapping[str, Lead]:
    """The strongest lead first."""
    ranked = sorted(matches, key=lambda match: _merit(match, post, snippets), reverse=True)
    by_cause: dict[str, list[Match]] = {}
    for match in ranked:
        by_cause.setdefault(match.rule.cause, []).append(match)
    leads = {}
    for cause, own in by_cause.items():
        rivals = [match for match in ranked if match.rule.cause != cause]
        leads[cause] = Lead(
            rule=own[0].rule,
            quote=quote_line(own[0], post),
            detail_rule=next((match.rule for match in own if match.rule.detail), None),
            rules=frozenset(match.rule.name for match in own),
            clues=frozenset(_own_clues(own, post, snippets) | _rival_clues(rivals, post, snippets)),
        )
    return leads


def quote_line(match: Match, post: Post) -> Reading:
    """A long line is cut so that the matched words stay."""
    line = post.lines[match.index]
    text = line.text.strip()
    if len(text) > _MAX_QUOTE:
        raw = text.encode(errors="replace")
        hit = compiled(match.rule.pattern).search(raw)
        found_at = len(raw[: hit.start()].decode(errors="ignore")) if hit else 0
        start = max(0, min(found_at - _MAX_QUOTE // 2, len(text) - _MAX_QUOTE))
        before, after = "…" * (start > 0), "…" * (start + _MAX_QUOTE < len(text))
        text = before + text[start + len(before) : start + _MAX_QUOTE - len(after)] + after
    return Reading(value=text, line=line.number)


def _merit(match: Match, post: Post, snippets: Sequence[Snippet]) -> tuple[int, ...]:
    line = post.lines[match.index]
    return (
        _RANK[match.rule.strength],
        line.kind is not Kind.TITLE,
        _standing(match, post, snippets) == "the error",
        line.kind is Kind.LOG,
        -match.index,
    )


def _standing(match: Match, post: Post, snippets: Sequence[Snippet]) -> str:
    number = post.lines[match.index].number
    if not snippets:
        return "no error"
    if number == snippets[0].error_line:
        return "the error"
    if snippets[0].first_line <= number <= snippets[0].last_line:
        return "beside the error"
    if any(snippet.first_line <= number <= snippet.last_line for snippet in snippets):
        return "a lesser error"
    return "away from the error"


def _own_clues(matches: Sequence[Match], post: Post, snippets: Sequence[Snippet]) -> set[str]:
    best, strength = matches[0], matches[0].rule.strength
    line = post.lines[best.index]
    clues = {
        strength,
        f"{strength} in {line.kind}",
        f"{strength}, {_standing(best, post, snippets)}",
    }
    clues |= {
        f"also in {post.lines[match.index].kind}" for match in matches if match.index != best.index
    }
    if any(match.index == 0 for match in matches):
        clues.add("named by the title")
    if len({match.rule.name for match in matches if match.rule.strength != "hint"}) > 1:
        clues.add("several rules")
    if best.index and _shared_words(post.title, line.text) >= 3:
        clues.add("echoed by the title")
    if compiled(_WARNING).search(line.text[:200].encode(errors="replace")):
        clues.add("a warning")
    if compiled(_REQUEST).search(post.title.encode(errors="replace")):
        clues.add("a request")
    if snippets and all(post.lines[m.index].number != snippets[0].error_line for m in matches):
        if snippets[0].score > 0.5:
            clues.add("another error stands out")
        if (
            _shared_words(post.title, snippets[0].error_text) >= 3
            and "named by the title" not in clues
        ):
            clues.add("the title names another error")
    return clues


def _rival_clues(rivals: Sequence[Match], post: Post, snippets: Sequence[Snippet]) -> set[str]:
    firm = [match for match in rivals if match.rule.strength != "hint"]
    return (
        {f"rival {match.rule.strength}" for match in firm}
        | {"rival in the title" for match in firm if match.index == 0}
        | {
            "rival is the error"
            for match in firm
            if _standing(match, post, snippets) == "the error"
        }
    )


def _shared_words(title: str, text: str) -> int:
    return sum(len(word) > 2 for word in set(words_in(title)) & set(words_in(text)))

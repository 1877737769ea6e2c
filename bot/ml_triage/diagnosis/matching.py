"""Finds the lines of a post on which rules fire."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import re2

from ml_triage.diagnosis.post import Kind, Post
from ml_triage.diagnosis.rules import Rule, compiled, pattern_options, shipped_rules

_KINDS = {
    "anywhere": {Kind.TITLE, Kind.PROSE, Kind.LOG},
    "words": {Kind.TITLE, Kind.PROSE},
    "title": {Kind.TITLE},
}
_MAX_LINES_TRIED = 200
_MAX_MATCHES_A_RULE = 12


@dataclass(frozen=True, kw_only=True)
class Match:
    rule: Rule
    # In `post.lines`.
    index: int


class RuleSet:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        options = pattern_options()
        options.max_mem = 32 << 20
        self._any = re2.Set.SearchSet(options)
        for rule in rules:
            self._any.Add(b"(?m)" + rule.pattern.encode())
        self._any.Compile()

    def find(self, post: Post) -> list[Match]:
        """One pass says which rules occur at all; only those are then located."""
        present = sorted(self._any.Match(post.buffer) or ())
        return [match for number in present for match in _locate(self._rules[number], post)]


@lru_cache(maxsize=32)
def _rule_set(rules: tuple[Rule, ...] | None) -> RuleSet:
    return RuleSet(rules or shipped_rules())


def find_matches(post: Post, own_rules: Sequence[Rule] = ()) -> list[Match]:
    own = _rule_set(tuple(own_rules)).find(post) if own_rules else []
    return own + _rule_set(None).find(post)


def _locate(rule: Rule, post: Post) -> Iterator[Match]:
    if rule.needs and not compiled(rule.needs).search(post.buffer):
        return
    if rule.unless_post and compiled(rule.unless_post).search(post.buffer):
        return
    position = found = 0
    for _ in range(_MAX_LINES_TRIED):
        hit = compiled(rule.pattern).search(post.buffer, position)
        if not hit:
            return
        index = post.index_at(hit.start())
        line = post.lines[index]
        excepted = rule.unless and compiled(rule.unless).search(line.text.encode(errors="replace"))
        if line.kind in _KINDS[rule.where] and not excepted:
            yield Match(rule=rule, index=index)
            found += 1
        position = post.buffer.find(b"\n", hit.end()) + 1
        if not position or found == _MAX_MATCHES_A_RULE or rule.where == "title":
            return

"""The bot's one comment: a hidden marker, the reply, and an explanation if one was asked for."""

import re
from collections.abc import Sequence

from ml_triage.diagnosis.result import Diagnosis
from ml_triage.triage.issue import Comment, EarlierIssue, Issue
from ml_triage.triage.quoting import code_span
from ml_triage.triage.secrets import MASK

MARKER = "<!-- ml-triage -->"
_EXPLANATION_MARKER = "<!-- ml-triage explanation -->"
_MAX_RULES_SHOWN = 5
_QUOTE = re.compile(r"^(`{3,})text\n(.*?)\n\1$", re.MULTILINE | re.DOTALL)
_WORD = re.compile(r"[\w+-]+")


def own_comments(issue: Issue, bot_login: str) -> list[Comment]:
    """Oldest first. Anyone can copy the marker, so the author counts too."""
    found = (c for c in issue.comments or () if c.login == bot_login and c.body.startswith(MARKER))
    return sorted(found, key=lambda comment: comment.id)


def write_comment(reply: str | None, explanation: str | None) -> str | None:
    parts = [reply, explanation and f"{_EXPLANATION_MARKER}\n{explanation}"]
    text = "\n\n".join(part.strip() for part in parts if part)
    return f"{MARKER}\n{text}" if text else None


def reply_in(body: str) -> str | None:
    text = body.replace("\r\n", "\n").removeprefix(MARKER)
    return text.partition(_EXPLANATION_MARKER)[0].strip() or None


def list_earlier(earlier: Sequence[EarlierIssue], issues_url: str) -> str:
    # A link through this host leaves no backlink on the earlier issue.
    base = issues_url.replace("https://github.com/", "https://redirect.github.com/", 1)
    links = (f"[#{issue.number}]({base}/{issue.number}) ({issue.state})" for issue in earlier)
    return f"The same error was reported in {', '.join(links)}."


def explain(diagnosis: Diagnosis) -> str:
    """Points to lines by number and quotes none, so that it can never hold a secret."""
    verdict = (
        f"{code_span(diagnosis.cause)}, {diagnosis.certainty},"
        f" with confidence {diagnosis.confidence:.2f}."
        if diagnosis.cause
        else "no cause."
    )
    rules = [
        f"- Rule {code_span(hit.rule)} ({code_span(hit.cause)}) matched "
        + (f"line {hit.line}." if hit.line else "the title.")
        for hit in diagnosis.explanation.rules[:_MAX_RULES_SHOWN]
    ]
    heading = f"**Why ml-triage found** {verdict} {diagnosis.explanation.reason}"
    return "\n".join([heading, "", *(rules or ["- No rule matched."])])


def quotes_removed_secret(body: str, post: str) -> bool:
    """Whether the comment quotes something that the reporter has since taken out of the post.

    Masking knows only some secrets. Any other shows as a word like a credential that has gone,
    or as a word cut from a line that otherwise still stands.
    """
    for _, quote in _QUOTE.findall(body.replace("\r\n", "\n")):
        words = set(_WORD.findall(quote.replace(MASK, " ")))
        gone = [word for word in words if word not in post]
        if any(_looks_like_credential(word) for word in gone):
            return True
        if any(len(word) >= 6 for word in gone) and len(gone) <= len(words) / 3:
            return True
    return False


def _looks_like_credential(word: str) -> bool:
    mixed = any(map(str.isdigit, word)) and any(map(str.isalpha, word))
    return mixed and max(map(len, re.split("[_-]", word))) >= 16


def without_quoted_reply(text: str, bot_bodies: Sequence[str]) -> str:
    """Drops what "Quote reply" copies from the bot, whose advice is no evidence."""
    own_lines = {line.strip() for body in bot_bodies for line in body.split("\n")}
    return "\n".join(
        line
        for line in text.split("\n")
        if not (line.startswith(">") and line.lstrip("> ").strip() in own_lines)
    )

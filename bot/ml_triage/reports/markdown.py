"""A reply's Markdown as HTML that is safe to put in a page.

A repository's templates shape its replies, so nothing in them is trusted: raw HTML stays text
except for a few bare tags, links lead only to the web, and images are never loaded.
"""

import re
from collections.abc import Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from markupsafe import Markup, escape

_BARE_TAG = re.compile(r"(<br ?/?>|</?(?:details|summary|sub|sup|b|i|code|kbd)>)")


class _Renderer(RendererHTML):
    def html_inline(
        self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType
    ) -> str:
        content = tokens[idx].content.strip()
        if content.startswith("<!--") and content.find("-->") == len(content) - 3:
            return ""
        parts = _BARE_TAG.split(tokens[idx].content)
        return "".join(
            _balanced(part, env["open"]) if index % 2 else str(escape(part))
            for index, part in enumerate(parts)
        )

    html_block = html_inline

    def image(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        return str(escape(tokens[idx].content))

    def renderToken(
        self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType
    ) -> str:
        token = tokens[idx]
        # A column's alignment is an inline style, which the content security policy forbids.
        token.attrs.pop("style", None)
        if token.type == "link_open":
            token.attrs["rel"] = "nofollow noreferrer"
        return super().renderToken(tokens, idx, options, env)


def _balanced(tag: str, still_open: list[str]) -> str:
    """A closing tag counts only if the reply opened it, so it cannot close one of the page's."""
    name = tag.strip("</> ")
    if name == "br":
        return "<br>"
    if not tag.startswith("</"):
        still_open.append(name)
    elif still_open[-1:] == [name]:
        still_open.pop()
    else:
        return str(escape(tag))
    return tag


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("https://", "http://"))


@cache
def _parser() -> MarkdownIt:
    # GitHub breaks lines in a comment wherever its author did.
    parser = _Parser("commonmark", {"breaks": True}, renderer_cls=_Renderer)
    return parser.enable(["table", "strikethrough"])


def render_markdown(text: str) -> Markup:
    still_open: list[str] = []
    html = _parser().render(text, {"open": still_open})
    return Markup(html + "".join(f"</{name}>" for name in reversed(still_open)))

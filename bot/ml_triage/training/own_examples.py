"""Training examples whose text is the project's own."""

from collections.abc import Iterator
from pathlib import Path

import yaml
from pydantic import RootModel

from ml_triage.errors import InputError
from ml_triage.files.text import read_text
from ml_triage.training.labels import Label, parse


class WrittenPost(Label):
    title: str
    body: str


def read_written_posts(data: Path) -> list[WrittenPost]:
    posts = []
    for path in sorted(data.glob("examples/*.yml")):
        try:
            listed = yaml.safe_load(read_text(path))
        except yaml.YAMLError as error:
            raise InputError(f"{path} is not YAML: {' '.join(str(error).split())}") from None
        posts += parse(RootModel[list[WrittenPost]], listed, str(path)).root
    return posts


def read_own_examples(data: Path) -> Iterator[tuple[str, str, str, Label]]:
    """Each as its name, title, body and label."""
    for post in read_written_posts(data):
        yield f"written/{post.title}", post.title, post.body, post

"""The versions of frameworks, libraries and build tools, by their names on the package index."""

import re

from ml_triage.diagnosis.environment.page import IS, Clue, Finding, Page
from ml_triage.diagnosis.result import Reading

# Each name's other spellings. "-" also stands for "_".
_PACKAGES = {
    "tensorflow": r"(?:tensorflow|tf)(?:[ -](?:gpu|cpu|nightly|rocm|macos|intel|aarch64))*",
    "torch": r"(?:py-?|lib)?torch",
    "pytorch-lightning": r"(?:pytorch[ -])?lightning",
    "mxnet": r"mxnet(?:-cu\d+)?(?:-?mkl)?",
    "flash-attn": r"flash[ -]?att(?:n|ention)",
    "scikit-learn": r"scikit-learn|sklearn",
    "onnxruntime": r"onnx ?runtime(?:-gpu)?",
    "opencv": r"opencv(?:-contrib)?(?:-python)?(?:-headless)?",
    "paddlepaddle": r"paddle(?:paddle)?(?:-gpu)?",
    "cupy": r"cupy(?:-cuda\d+x?)?",
    "tensorrt": r"tensorrt",
    "nccl": r"(?:nvidia-)?nccl(?:-cu1\d)?",
    "binutils": r"binutils|gnu ld \([^)\n]{0,40}\)",
    "conda-build": r"conda-build",
} | {
    name: name
    for name in ["accelerate", "bazel", "bitsandbytes", "cmake", "conda", "deepspeed", "diffusers", "easybuild", "flax", "horovod", "jax", "jaxlib", "keras", "ninja", "numba", "numpy", "onnx", "pandas", "peft", "pip", "protobuf", "scipy", "setuptools", "sglang", "spack", "tokenizers", "torchaudio", "torchvision", "transformers", "triton", "vllm", "xformers", "xgboost"]
}
_SPELLINGS = {
    name: re.sub(r"\[ -\]|(?<!\[)-", lambda m: "[ _-]" if "[" in m[0] else "[_-]", spelling)
    for name, spelling in _PACKAGES.items()
}
_NAME = re.compile("|".join(f"({spelling})" for spelling in _SPELLINGS.values()))
_NAMES = dict(enumerate(_PACKAGES, 1))
_VERSION = r"(\d\d?\.\d\d?(?:\.\d{1,3})?)(?:[.-]?((?:rc|a|b|post|dev)\d{1,8}))?(?:\D|$)"
# TensorFlow prints `git describe` first, whose tag may be far older than the version after it.
_GIT_DESCRIPTION = r"""(?:b?'?(?:v?[\d.]+[\w.-]*-g[0-9a-f]{6,}[\w-]*|unknown)[ ',"]+)?"""


def _package(spelling: str, version: str, suffix: str) -> str | None:
    found = _NAME.fullmatch(spelling)
    return (
        f"{_NAMES[found.lastindex]} {_version(version, suffix)}"
        if found and found.lastindex
        else None
    )


def _version(version: str, suffix: str) -> str:
    return version + ("." if suffix.startswith(("post", "dev")) else "") + suffix


# Not the "torch" of "ai-edge-torch"; but Spack calls every Python package "py-NAME".
_MENTION = Clue(
    rf"(?:^|[^\w.-]|\bpy-|stage-)({'|'.join(_SPELLINGS.values())})(?:\.__version__\)?|\.version| info)?"
    rf"{IS}{_GIT_DESCRIPTION}[rv]?{_VERSION}",
    _package,
    most=200,
)
_TENSORFLOW_LABEL = Clue(
    r"\b(?:tensorflow|tf) versions?\b[^:\n\r\d]{0,30}:", needs=["tensorflow v", "tf v"]
)
_BAZEL_LABEL = Clue(r"\bbazel version ?:", needs=["bazel version"])
_ANSWER = Clue(rf"(?:^|[^\d.]){_GIT_DESCRIPTION}{_VERSION}", _version)
_OWN_WORDS = {
    "bazel": Clue(rf"build label: {_VERSION}", _version, needs=["build label"]),
    "cmake": Clue(
        rf"required\. you are running version {_VERSION}", _version, needs=["you are running"]
    ),
    "vllm": Clue(
        rf"(?:llm engine \(v|vllm api server version:? ){_VERSION}",
        _version,
        needs=["llm engine", "vllm api"],
    ),
}


def read_packages(page: Page) -> dict[str, Reading]:
    found: dict[str, Reading | None] = {}
    for mention in sorted(page.find(_MENTION), key=lambda mention: _doubt(page.text, mention)):
        name, version = mention.value.split()
        found.setdefault(name, Reading(value=version, line=mention.line.number))
    for name, label in (("tensorflow", _TENSORFLOW_LABEL), ("bazel", _BAZEL_LABEL)):
        found[name] = page.first(_ANSWER, within=page.answers(label)) or found.get(name)
    for name, clue in _OWN_WORDS.items():
        found[name] = page.first(clue) or found.get(name)
    return {name: reading for name, reading in sorted(found.items()) if reading}


def _doubt(text: bytes, mention: Finding) -> int:
    """What a report or list states beats what a sentence names, and that beats a file's name."""
    start, end = mention.span
    before = text[max(0, start - 200) : start + 1].rpartition(b"\n")[2]
    if b"version" in text[start:end] or b"you have" in before or b"successfully inst" in before:
        return 0
    if mention.line.number and re.fullmatch(rb"\W*(?:(?:pip3?|conda)\] ?)?\w?", before):
        return 1
    return 3 if mention.line.kind == "log" else 2

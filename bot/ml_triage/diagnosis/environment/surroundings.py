"""What drives the build, and what the program runs inside."""

from ml_triage.diagnosis.environment.clue import Clue
from ml_triage.diagnosis.environment.page import Page
from ml_triage.diagnosis.result import Reading

# The outermost first: it is the one whose options the reporter can set.
_BUILD_SYSTEMS = (
    Clue(r"\bspack (?:-\S+ )*install|spack-stage|spack-build|/opt/spack/", "spack"),
    Clue(r"\beasybuild|\beasyconfig|\beb \S+\.eb\b", "easybuild"),
    Clue(r"\bconda[ -]build\b|conda-bld|/recipe_root/", "conda-build"),
    Clue(r"\bvcpkg(?:\.exe)? install|vcpkg[\\/]buildtrees|\bvcpkg_\w+\.cmake", "vcpkg"),
    Clue(
        r"\bbazel(?:isk)? (?:--\S+ )*(?:build|test|run|ran|crashe[sd])\b|bazel-out|/_bazel_"
        r"|compilation of rule '|build did not complete successfully|devtools\.build\.",
        "bazel",
    ),
    Clue(
        r"\bpip3? (?:install|wheel) (?:-\S+ )*(?:\.(?:\s|$|\[)|--no-build-isolation)"
        r"|building (?:wheel|editable) for|/pip-(?:req-build|build-env|install)-",
        "pip",
    ),
    Clue(r"setup\.py (?:build|install|develop|bdist)|running build_ext", "setuptools"),
    Clue(r"\bcargo (?:build|install|test)|could not compile \S+ \((?:lib|bin)", "cargo"),
    Clue(r"\bcmake (?:-[a-z-]|\.)|cmakefiles[/\\]|\bcmake error", "cmake"),
    Clue(r"\bmeson (?:setup|compile)", "meson"),
    Clue(r"\bninja: |\bninja -[cj]", "ninja"),
    Clue(r"\bg?make(?:\[\d+\])?: |\bmake -j", "make"),
)
# The innermost first: its limits are the ones that apply.
_CONTAINERS = (
    Clue(r"\bkubernetes\b|\bk8s\b|\bkubectl ", "kubernetes"),
    Clue(r"\bpodman\b", "podman"),
    Clue(r"\b(?:singularity|apptainer)\b", "singularity"),
    Clue(
        r"(?:^|[^\w/.])docker(?:file)?\b|\broot@[0-9a-f]{12}\b|\bnvcr\.io/|\bnvidia/cuda:", "docker"
    ),
    Clue(r"\bwsl ?2?\b|windows subsystem for linux", "wsl"),
    Clue(
        r"\b(?:an?|the|my|our|in|on|linux|ubuntu|windows|azure|gcp|cloud) vms?\b"
        r"|\b(?:virtual machine|virtual ?box|vmware|qemu|hyper-v|proxmox)\b|虚拟机",
        "vm",
        prose_only=True,
    ),
)
_SCHEDULERS = (
    Clue(r"\bslurm|\bsbatch\b|\bsrun\b", "slurm"),
    Clue(r"#pbs |\bpbs: job", "pbs"),
    Clue(r"\bbsub\b|\bterm_memlimit", "lsf"),
)


def read_surroundings(page: Page) -> dict[str, Reading | None]:
    return {
        "build_system": page.first(*_BUILD_SYSTEMS),
        "container": page.first(*_CONTAINERS),
        "scheduler": page.first(*_SCHEDULERS),
    }

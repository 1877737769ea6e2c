"""What drives the build, and what the program runs inside."""

from ml_triage.diagnosis.environment.page import Clue, Page
from ml_triage.diagnosis.result import Reading

# The outermost first: it is the one whose options the reporter can set.
_BUILD_SYSTEMS = (
    Clue(
        r"\bspack (?:-\S+ )*install|spack-stage|spack-build|/opt/spack/", "spack", needs=["spack"]
    ),
    Clue(r"\beasybuild|\beasyconfig|\beb \S+\.eb\b", "easybuild", needs=["easy", ".eb"]),
    Clue(r"\bconda[ -]build\b|conda-bld|/recipe_root/", "conda-build", needs=["conda"]),
    Clue(
        r"\bvcpkg(?:\.exe)? install|vcpkg[\\/]buildtrees|\bvcpkg_\w+\.cmake",
        "vcpkg",
        needs=["vcpkg"],
    ),
    Clue(
        r"\bbazel(?:isk)? (?:--\S+ )*(?:build|test|run|ran|crashe[sd])\b|bazel-out|/_bazel_"
        r"|compilation of rule '|build did not complete successfully|devtools\.build\.",
        "bazel",
        needs=["bazel", "of rule", "did not complete", "devtools"],
    ),
    Clue(
        r"\bpip3? (?:install|wheel) (?:-\S+ )*(?:\.(?:\s|$|\[)|--no-build-isolation)"
        r"|building (?:wheel|editable) for|/pip-(?:req-build|build-env|install)-",
        "pip",
        needs=["pip", "building wheel", "building editable"],
    ),
    Clue(
        r"setup\.py (?:build|install|develop|bdist)|running build_ext",
        "setuptools",
        needs=["setup.py", "build_ext"],
    ),
    Clue(
        r"\bcargo (?:build|install|test)|could not compile \S+ \((?:lib|bin)",
        "cargo",
        needs=["cargo", "not compile"],
    ),
    Clue(r"\bcmake (?:-[a-z-]|\.)|cmakefiles[/\\]|\bcmake error", "cmake", needs=["cmake"]),
    Clue(r"\bmeson (?:setup|compile)", "meson", needs=["meson"]),
    Clue(r"\bninja: |\bninja -[cj]", "ninja", needs=["ninja"]),
    Clue(r"\bg?make(?:\[\d+\])?: |\bmake -j", "make", needs=["make"]),
)
# The innermost first: its limits are the ones that apply.
_CONTAINERS = (
    Clue(r"\bkubernetes\b|\bk8s\b|\bkubectl ", "kubernetes", needs=["kube", "k8s"]),
    Clue(r"\bpodman\b", "podman", needs=["podman"]),
    Clue(r"\b(?:singularity|apptainer)\b", "singularity", needs=["singularity", "apptainer"]),
    Clue(
        r"(?:^|[^\w/.])docker(?:file)?\b|\broot@[0-9a-f]{12}\b|\bnvcr\.io/|\bnvidia/cuda:",
        "docker",
        needs=["docker", "root@", "nvcr.io", "nvidia/cuda"],
    ),
    Clue(r"\bwsl ?2?\b|windows subsystem for linux", "wsl", needs=["wsl", "subsystem"]),
    Clue(
        r"\b(?:vm|virtual machine|virtual ?box|vmware|qemu|hyper-v|proxmox)\b|虚拟机",
        "vm",
        prose_only=True,
    ),
)
_SCHEDULERS = (
    Clue(r"\bslurm|\bsbatch\b|\bsrun\b", "slurm", needs=["slurm", "sbatch", "srun"]),
    Clue(r"#pbs |\bpbs: job", "pbs", needs=["pbs"]),
    Clue(r"\bbsub\b|\bterm_memlimit", "lsf", needs=["bsub", "term_memlimit"]),
)


def read_surroundings(page: Page) -> dict[str, Reading | None]:
    return {
        "build_system": page.first(*_BUILD_SYSTEMS),
        "container": page.first(*_CONTAINERS),
        "scheduler": page.first(*_SCHEDULERS),
    }

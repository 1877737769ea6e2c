#!/bin/sh
# Installs the failure lab's tools on Debian, as root. What is already there is left alone.
set -eu
tools=${LAB_TOOLS:-/opt/ml-triage-lab}
mkdir -p "$tools/debs" "$tools/wheels"

apt="apt-get -qq -o DPkg::Lock::Timeout=600"
$apt update
DEBIAN_FRONTEND=noninteractive $apt install -y --no-install-recommends --no-upgrade \
    build-essential clang cmake curl default-jdk-headless environment-modules g++-12 \
    gcc-aarch64-linux-gnu gcc-riscv64-linux-gnu git libc6-dev-arm64-cross lld mold ninja-build \
    openssl patch qemu-user

# What the remedies install. The scenarios unpack these into their own folders.
(cd "$tools/debs" && $apt download libaio-dev libaio1 patch)
if [ ! -x "$tools/python/bin/eb" ]; then
    python3 -m venv "$tools/python"
    "$tools/python/bin/pip" install -q easybuild-framework easybuild-easyblocks
fi
"$tools/python/bin/pip" download -q -d "$tools/wheels" PyYAML cmake

if ! command -v micromamba >/dev/null; then
    echo "micromamba is missing, so the scenarios with Bazel, nvcc or GCC 13 will be skipped" >&2
    exit 0
fi
from_conda_forge() {
    name=$1
    shift
    [ -d "$tools/$name/bin" ] || micromamba create -q -y -p "$tools/$name" -c conda-forge "$@"
}
from_conda_forge bazel bazel=7
from_conda_forge gcc-13 gxx=13
for cuda in 12.1 12.9 13.0; do
    from_conda_forge "cuda-$cuda" "cuda-nvcc-impl=$cuda" "cuda-cudart-dev=$cuda" "cuda-version=$cuda"
done

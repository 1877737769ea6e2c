# Read by every scenario's shell, which starts in its own scratch folder.

with_memory() { "$LAB_PYTHON" "$LAB/memory_limit.py" "$@"; }

# A reply's install commands run as written, but unpack Debian's real package into the scratch folder.
sudo() { "$@"; }
apt-get() {
    shift
    for package; do
        command -v "$package" >/dev/null || dpkg-deb -x "$TOOLS/debs/${package}"_*.deb "$HOME/root"
    done
    export CPATH="$HOME/root/usr/include" PATH="$PATH:$HOME/root/usr/bin"
    export LIBRARY_PATH="$HOME/root/usr/lib/x86_64-linux-gnu"
}

use_cuda() { export PATH="$TOOLS/cuda-$1/bin:$PATH"; }

# Bazel, with no server left behind and no downloads.
bazel_workspace() {
    touch WORKSPACE BUILD
    cat > "$HOME/.bazelrc" <<END
startup --batch --output_user_root=$HOME/bazel --host_jvm_args=-XX:TieredStopAtLevel=1
startup --server_javabase=$TOOLS/bazel/lib/jvm
common --noenable_bzlmod --experimental_repository_disable_download --color=no --curses=no
build --spawn_strategy=local --repo_env=BAZEL_DO_NOT_DETECT_CPP_TOOLCHAIN=1
END
}

# A new Python environment, whose pip sees local wheels only.
python_environment() {
    # Borrowing pip saves seconds over installing it.
    "$LAB_PYTHON" -m venv --without-pip "$HOME/venv"
    ln -s "$("$LAB_PYTHON" -c 'import pip; print(*pip.__path__)')" "$HOME"/venv/lib/python*/site-packages/
    printf '#!/bin/sh\nexec python -m pip "$@"\n' > "$HOME/venv/bin/pip" && chmod +x "$HOME/venv/bin/pip"
}

# wheel NAME VERSION [REQUIREMENT] [TAG]
wheel() {
    local tag=${4:-py3-none-any} info="$1-$2.dist-info" folder
    folder=$(mktemp -d)
    mkdir -p "$folder/$info" "$HOME/wheels"
    echo "version = '$2'" > "$folder/$1.py"
    printf 'Metadata-Version: 2.1\nName: %s\nVersion: %s\n%s\n' "$1" "$2" "${3:+Requires-Dist: $3}" > "$folder/$info/METADATA"
    printf 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: %s\n' "$tag" > "$folder/$info/WHEEL"
    touch "$folder/$info/RECORD"
    (cd "$folder" && "$LAB_PYTHON" -m zipfile -c "$HOME/wheels/$1-$2-$tag.whl" "$1.py" "$info")
}

# C++ whose compilation takes about 150 MB, and little time.
heavy_source() {
    printf '#define A "%04000d"\n#define B A A A A A A A A A A\n#define C B B B B B B B B B B\n' 0
    printf '#define D C C C C C C C C C C\nstatic_assert(sizeof(D D D D D D D D D D) > 1, "");\n'
}

# A source tree in src/, and fix.patch, made by Git, that changes its kernel.c.
tree_and_patch() {
    mkdir src && printf '%s\n' '/* kernels */' 'int tile = 8;' 'int warps = 4;' 'int stages = 2;' > src/kernel.c
    (
        cd src && git init -q && git add . && git commit -qm 'Add the kernel' && git tag v1
        sed -i 's/warps = 4/warps = 8/' kernel.c && git diff > ../fix.patch && git checkout -q kernel.c
    )
}

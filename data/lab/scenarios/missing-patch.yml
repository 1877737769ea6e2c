- &stale
  name: stale-patch
  detail: apply
  remedy: refresh-patch
  needs: [patch, git]
  title: The recipe fails after the version bump
  setup: |
    tree_and_patch
    sed -i 's/warps = 4/warp_count = 4/; s/tile = 8/tile = 16/' src/kernel.c
  command: patch -d src -p1 -i ../fix.patch
  take: '`(\S+)` no longer applies to `(\S+)`.* go back to the version it was made for'
  apply: test -f "$1"; git -C src checkout v1 -- "$2"
- <<: *stale
  name: stale-patch-git
  command: git -C src apply ../fix.patch

- name: wrong-strip-level
  detail: apply
  remedy: strip-level
  needs: [patch, git]
  title: The fix from the pull request will not go in
  setup: tree_and_patch
  command: patch --batch -d src -p0 -i ../fix.patch
  take: 'with `(-p\d)`'
  apply: ":"
  rerun: patch --batch -d src "$1" -i ../fix.patch

- name: patch-already-upstream
  detail: apply
  remedy: already-applied
  needs: [patch, git]
  title: Packaging the new release fails
  setup: |
    tree_and_patch
    git -C src apply ../fix.patch
    echo fix.patch > series
  command: xargs -rt -I NAME patch --forward -d src -p1 -i ../NAME < series
  take: 'the change that `(\S+)` makes.* drop the patch'
  apply: sed -i "/$1/d" series

- name: crlf-checkout
  detail: apply
  remedy: line-endings
  needs: [patch, git]
  title: The patch step fails on my machine only
  setup: |
    tree_and_patch
    git config --global core.autocrlf true
  shell: rm -rf copy
  command: |
    git clone -q src copy
    patch -d copy -p1 -i ../fix.patch

- name: cmake-patches-twice
  detail: apply
  remedy: repeated-patch-step
  needs: [patch, git, cmake, make]
  title: Configuring again fails
  setup: |
    tree_and_patch
    tar cf dependency.tar --exclude .git src
    cat > CMakeLists.txt <<'END'
    cmake_minimum_required(VERSION 3.24)
    project(app NONE)
    include(FetchContent)
    FetchContent_Declare(kernels URL ${CMAKE_SOURCE_DIR}/dependency.tar
      PATCH_COMMAND patch --forward -p1 -i ${CMAKE_SOURCE_DIR}/fix.patch)
    FetchContent_MakeAvailable(kernels)
    END
    cmake -B build
    sed -i 's/--forward/--forward --no-backup-if-mismatch/' CMakeLists.txt
  command: cmake -B build

- name: bazel-strip-level
  detail: apply
  remedy: strip-level
  needs: [bazel, git]
  title: Fetching the patched dependency fails
  setup: &bazel_patch |
    tree_and_patch
    bazel_workspace
    cat > WORKSPACE <<END
    load("@bazel_tools//tools/build_defs/repo:git.bzl", "new_git_repository")
    new_git_repository(
        name = "kernels",
        remote = "$PWD/src",
        tag = "v1",
        build_file_content = "exports_files(['kernel.c'])",
        patches = ["//:fix.patch"],
    )
    END
  command: bazel query @kernels//:kernel.c
  take: 'set `(patch_args[^`]+)`'
  apply: sed -i "s/^    patches/    $1,\n&/" WORKSPACE

- name: bazel-strict-patcher
  detail: apply
  remedy: strict-bazel-patcher
  needs: [bazel, git, patch]
  title: Bazel rejects our patch
  words: The same file applies cleanly by hand.
  setup: *bazel_patch
  shell: |
    grep -q patch_args WORKSPACE || sed -i 's/^    patches/    patch_args = ["-p1"],\n&/' WORKSPACE
    sed -i 's|^ /\* kernels|& for GPUs|' fix.patch
  command: bazel query @kernels//:kernel.c
  take: 'Set `(patch_tool[^`]+)`'
  apply: sed -i "s/^    patches/    $1,\n&/" WORKSPACE

- name: easybuild-patch-left-behind
  detail: file
  remedy: easybuild-patch-file
  needs: [python/bin/eb, modulecmd, patch, git]
  only_if: unshare -rn true
  title: A copied easyconfig stops before building
  setup: |
    tree_and_patch
    mkdir upstream recipes && mv fix.patch upstream/kernels-1.0_more-warps.patch
    tar czf recipes/kernels-1.0.tar.gz --exclude .git src
    cat > recipes/kernels-1.0.eb <<'END'
    easyblock = 'Tarball'
    name = 'kernels'
    version = '1.0'
    homepage = 'https://example.org'
    description = 'Kernels'
    toolchain = SYSTEM
    sources = [SOURCE_TAR_GZ]
    patches = ['kernels-1.0_more-warps.patch']
    sanity_check_paths = {'files': ['kernel.c'], 'dirs': []}
    END
  shell: |
    export EASYBUILD_PREFIX=$HOME/easybuild EASYBUILD_ALLOW_USE_AS_ROOT_AND_ACCEPT_CONSEQUENCES=1
    export EASYBUILD_MODULES_TOOL=EnvironmentModules EASYBUILD_MODULE_SYNTAX=Tcl EASYBUILD_RPATH=0
    export EB_PYTHON=$TOOLS/python/bin/python PATH=$PATH:$TOOLS/python/bin MODULEPATH=$HOME
    export MODULES_CMD=$(dpkg -L environment-modules | grep -m1 modulecmd.tcl)
    # EasyBuild would try its own mirror for the patch, so it runs without a network.
    eb() { unshare -rn eb "$@"; }
  command: eb recipes/kernels-1.0.eb
  take: 'looks for `(\S+)` next to the easyconfig'
  apply: cp "upstream/$1" recipes/

- name: patch-not-committed
  detail: file
  remedy: patch-path
  needs: [patch, git]
  title: The build works in my clone and fails in CI
  setup: |
    tree_and_patch
    git init -q recipe && mv fix.patch recipe && cd recipe
    echo '*.patch' > .gitignore && git add . && git commit -qm 'Add the recipe'
  shell: rm -rf checkout
  command: |
    git clone -q recipe checkout
    patch -d src -p1 -i ../checkout/fix.patch
  take: '`(\S+)` is not where.* `(git status[^`]+)`'
  apply: (cd recipe && $2 | grep "$1" && git add -f "$1" && git commit -qm 'Add the patch')

- name: no-patch-program
  detail: tool
  remedy: install-patch
  needs: [debs, git]
  title: The build script fails in the slim image
  words: The image is based on Debian 12.
  setup: |
    tree_and_patch
    mkdir bin && ln -s "$(type -P dpkg-deb)" "$(type -P tar)" "$(type -P bash)" bin/
    echo 'patch -d src -p1 -i ../fix.patch' > build.sh
  shell: PATH=$PWD/bin
  command: bash build.sh

- name: nvcc-default-list-too-old
  detail: gpu
  remedy: drop-old-architecture
  needs: [cuda-13.0, cmake, make]
  title: CUDA kernels stopped compiling after the toolkit update
  words: The workstation has an RTX 3090.
  setup: |
    echo '__global__ void fill(float *x) { x[0] = 1; }' > fill.cu
    printf 'cmake_minimum_required(VERSION 3.20)\nset(CMAKE_CUDA_ARCHITECTURES "52;70;80" CACHE STRING "")\nproject(fill NONE)\nforeach(arch ${CMAKE_CUDA_ARCHITECTURES})\n  list(APPEND flags -gencode arch=compute_${arch},code=sm_${arch})\nendforeach()\nadd_custom_target(fill ALL nvcc ${flags} -c ${CMAKE_SOURCE_DIR}/fill.cu)\n' > CMakeLists.txt
  shell: use_cuda 13.0
  command: |
    nvcc --version
    cmake -B build $OPTIONS
    cmake --build build
  apply: OPTIONS=$1

- name: nvcc-dropped-own-gpu
  detail: gpu
  remedy: last-toolkit
  needs: [cuda-13.0, cuda-12.9]
  title: Cannot compile for my card
  words: I have a GTX 1080 Ti.
  setup: &kernel echo '__global__ void fill(float *x) { x[0] = 1; }' > fill.cu
  shell: use_cuda 13.0
  command: |
    nvcc --version
    nvcc -arch=sm_61 -c fill.cu
  take: 'Install CUDA (\d+\.\d)'
  apply: use_cuda "$1"

- name: nvcc-older-than-gpu
  detail: gpu
  remedy: newer-toolkit
  needs: [cuda-12.1, cuda-12.9]
  title: The kernels do not build for the new cluster
  words: The nodes have B300 cards.
  setup: *kernel
  shell: use_cuda 12.1
  command: |
    nvcc --version
    nvcc -gencode arch=compute_103,code=sm_103 -c fill.cu
  take: 'Install CUDA (\d+\.\d)'
  apply: use_cuda "$1"

- name: nvcc-default-list-too-new
  detail: gpu
  remedy: drop-new-architecture
  needs: [cuda-12.1, make]
  title: make fails since the last pull
  words: My GPU is an RTX 4090.
  setup: |
    echo '__global__ void fill(float *x) { x[0] = 1; }' > fill.cu
    printf 'GENCODE ?= -gencode arch=compute_89,code=sm_89 -gencode arch=compute_120,code=sm_120\nfill.o: fill.cu\n\tnvcc $(GENCODE) -c fill.cu\n' > Makefile
  shell: use_cuda 12.1
  command: |
    nvcc --version
    make
  apply: export GENCODE=$1

- name: wheel-for-another-cpu
  detail: cpu
  remedy: wheel-for-another-platform
  only_if: test "$(uname -m)" = x86_64
  title: pip refuses the wheel from the release page
  setup: |
    python_environment
    wheel kernels 1.0 "" py3-none-manylinux2014_aarch64
    wheel kernels 1.0 "" py3-none-manylinux2014_x86_64
    mv ~/wheels/* .
  command: |
    uname -m
    pip install kernels-1.0-py3-none-manylinux2014_aarch64.whl
  take: 'ends in `(\S+)`'
  apply: ":"
  rerun: pip install kernels-*"$1"

- name: x86-flag-on-aarch64
  detail: cpu
  remedy: x86-flag
  needs: [aarch64-linux-gnu-gcc, make]
  title: Build fails for our ARM boards
  setup: |
    echo 'int dot(int a, int b) { return a * b; }' > dot.c
    printf 'CFLAGS = -O2 -msse4.1\nall: dot.o\n' > Makefile
  command: make CC=aarch64-linux-gnu-gcc
  take: '`(-m\S+)` exists only'
  apply: sed -i "s/ $1//" Makefile

- name: x86-header-on-aarch64
  detail: cpu
  remedy: x86-header
  needs: [aarch64-linux-gnu-gcc]
  title: A header is missing when I cross-compile
  setup: printf '#include <immintrin.h>\nint dot(int a, int b) { return a * b; }\n' > dot.c
  command: aarch64-linux-gnu-gcc -c dot.c
  take: '`(\S+\.h)` holds .* `(#if [^`]+)`'
  apply: sed -i "s/.*$1.*/$2\n&\n#endif/" dot.c

- name: object-for-another-cpu
  detail: cpu
  remedy: object-for-another-platform
  needs: [gcc, aarch64-linux-gnu-gcc, make]
  only_if: test "$(uname -m)" = x86_64
  title: Link error after switching compilers
  setup: |
    echo 'int dot(int a, int b) { return a * b; }' > dot.c
    echo 'int dot(int, int); int main(void) { return dot(0, 1); }' > main.c
    echo 'main: main.o dot.o' > Makefile
    make dot.o
  command: make CC=aarch64-linux-gnu-gcc
  take: '`(\S+\.o)` was compiled for x86-64'
  apply: rm "$1"

- name: newer-instructions-than-cpu
  detail: isa
  remedy: built-for-another-cpu
  needs: [gcc, qemu-x86_64]
  only_if: grep -qw avx2 /proc/cpuinfo
  title: The tool crashes at once on the older nodes
  words: It runs on the login node, where I compiled it.
  setup: |
    echo 'int main(int n, char **v) { volatile double x = n; return x * x > 9; }' > tool.c
  shell: 'on_old_node() { qemu-x86_64 -cpu Nehalem "$@"; }'
  command: |
    gcc -O2 -march=native tool.c -o tool
    on_old_node ./tool
  take: 'use `(-march=\S+)`'
  apply: gcc -O2 "$1" tool.c -o tool
  rerun: on_old_node ./tool

- name: bazel-select-without-cpu
  detail: cpu
  remedy: bazel-select
  needs: [bazel]
  title: Bazel analysis fails on ppc64le
  setup: |
    bazel_workspace
    cat > BUILD <<'END'
    config_setting(name = "linux_x86_64", values = {"cpu": "k8"})
    filegroup(name = "kernels", srcs = select({":linux_x86_64": ["BUILD"]}))
    END
  command: bazel build --cpu=ppc //:kernels
  take: '`(//conditions:\w+)`'
  apply: 'sed -i "s|select({|&\"$1\": [], |" BUILD'

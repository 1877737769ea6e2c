- name: gcc-too-new-for-nvcc
  remedy: gcc-too-new-for-cuda
  needs: [cuda-12.1, gcc-13, g++-12]
  title: nvcc stopped working after a system upgrade
  words: Debian 12.
  setup: echo '__global__ void fill(float *x) { x[0] = 1; }' > fill.cu
  shell: use_cuda 12.1; PATH=$TOOLS/gcc-13/bin:$PATH
  command: |
    gcc --version
    nvcc $OPTIONS -c fill.cu
  take: '(?s)```sh\n(.*?)\n```.*add `(-ccbin [^`]+)`'
  apply: eval "$1"; OPTIONS=$2

- name: gcc-13-without-cstdint
  remedy: missing-cstdint
  needs: [gcc-13, make]
  title: Compile error with GCC 13
  setup: printf '#include <string>\nuint32_t token_count;\n' > tokens.cpp
  shell: PATH=$TOOLS/gcc-13/bin:$PATH
  command: make tokens.o
  take: 'add `([^`]+)` to `(CXXFLAGS)`'
  apply: export "$2=$1"

- name: cmake-too-old
  remedy: cmake-too-old
  needs: [cmake, wheels]
  only_if: cmake --version | grep -q 'version 3\.[12]'
  title: Configuring fails
  setup: |
    python_environment
    printf 'cmake_minimum_required(VERSION 3.30)\nproject(app NONE)\n' > CMakeLists.txt
  command: cmake -B build

- name: cmake-too-new
  remedy: cmake-too-new
  needs: [wheels]
  title: The tokenizer no longer configures
  setup: |
    python_environment && pip install cmake
    printf 'cmake_minimum_required(VERSION 3.1)\nproject(tokenizer NONE)\n' > CMakeLists.txt
  command: cmake -B build

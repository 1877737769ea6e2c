- &static_data
  name: static-data-gnu-ld
  detail: overflow
  remedy: large-static-data
  needs: [gcc]
  title: The solver stopped linking with the finer grid
  words: I made the global arrays larger.
  setup: |
    echo 'char before[1L << 31], after[1L << 31]; int main(int n, char **v) { return before[n] + after[n]; }' > grid.c
  command: gcc $CFLAGS -fuse-ld=bfd grid.c -o grid
  take: '`(-mcmodel=\w+)`'
  apply: CFLAGS=$1
- <<: *static_data
  name: static-data-gold
  needs: [gcc, ld.gold]
  command: gcc $CFLAGS -fuse-ld=gold grid.c -o grid
- <<: *static_data
  name: static-data-lld
  needs: [gcc, ld.lld]
  command: gcc $CFLAGS -fuse-ld=lld grid.c -o grid
- <<: *static_data
  name: static-data-mold
  needs: [gcc, mold]
  command: gcc $CFLAGS -fuse-ld=mold grid.c -o grid

- name: aarch64-long-branch
  detail: overflow
  remedy: aarch64-branch-range
  needs: [aarch64-linux-gnu-gcc, ld.lld]
  title: The library no longer links for our ARM servers
  setup: |
    printf '.globl _start\n_start: bl helper\n.skip 135000000\n' > generated.s
    printf '.globl helper\nhelper: ret\n' > helper.s
    aarch64-linux-gnu-gcc -c generated.s helper.s
    mkdir bin && ln -s "$(type -P ld.lld)" bin/ld.lld
  command: aarch64-linux-gnu-gcc -Bbin $LDFLAGS -static -nostdlib generated.o helper.o -o server
  take: '`(-fuse-ld=\w+)`'
  apply: LDFLAGS=$1

- name: riscv-high-address
  detail: overflow
  remedy: riscv-code-model
  needs: [riscv64-linux-gnu-gcc]
  title: Bare-metal inference demo does not link
  setup: echo 'int weights[16]; int _start(int n) { return weights[n]; }' > demo.c
  command: riscv64-linux-gnu-gcc -fno-pie -no-pie -mcmodel=medlow $CFLAGS -static -nostdlib -Wl,-Ttext=0x80000000 demo.c -o demo
  take: '`(-mcmodel=\w+)`'
  apply: CFLAGS=$1

- name: riscv-long-jump
  detail: overflow
  remedy: riscv-jump-range
  needs: [riscv64-linux-gnu-gcc]
  title: Start-up code does not link since the model was embedded
  setup: |
    printf '.globl _start\n_start: jal run\n.skip 2000000\n' > start.s
    printf '.globl run\nrun: ret\n' > run.s
  command: riscv64-linux-gnu-gcc -static -nostdlib start.s run.s -o demo
  take: '`(\w+)` in place of `(\w+)`'
  apply: sed -i "s/ $2 / $1 /" start.s

- &archive
  name: archive-without-pic-gnu-ld
  detail: pic
  remedy: rebuild-archive
  needs: [gcc, make]
  title: The plugin will not link against our maths library
  setup: |
    echo 'int table[64]; int *fast_table(void) { return table; }' > fast.c
    echo 'int *fast_table(void); int first(void) { return *fast_table(); }' > plugin.c
    printf 'libfast.a: fast.c\n\tgcc -fno-pic $(CFLAGS) -c fast.c && ar rcs $@ fast.o\n' > Makefile
    make
  command: gcc -fuse-ld=bfd -fPIC -shared plugin.c libfast.a -o plugin.so
  take: 'Rebuild `(\S+)` itself .*? `(-fPIC)` in `(CFLAGS)`'
  apply: make -B "$1" "$3=$2"
- <<: *archive
  name: archive-without-pic-gold
  needs: [gcc, make, ld.gold]
  command: gcc -fuse-ld=gold -fPIC -shared plugin.c libfast.a -o plugin.so
- <<: *archive
  name: archive-without-pic-lld
  needs: [gcc, make, ld.lld]
  command: gcc -fuse-ld=lld -fPIC -shared plugin.c libfast.a -o plugin.so

- name: archive-without-pic-aarch64
  detail: pic
  remedy: rebuild-archive
  needs: [aarch64-linux-gnu-gcc, cmake, make]
  title: Python bindings fail at the link step
  setup: |
    echo 'int table[64]; int *fast_table(void) { return table; }' > fast.c
    echo 'int *fast_table(void); int first(void) { return *fast_table(); }' > bindings.c
    printf 'cmake_minimum_required(VERSION 3.16)\nproject(fast C)\nadd_library(fast STATIC fast.c)\nadd_library(bindings SHARED bindings.c)\ntarget_link_libraries(bindings fast)\n' > CMakeLists.txt
    cmake -B build -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_C_FLAGS=-fno-pie -DCMAKE_EXE_LINKER_FLAGS=-no-pie
  command: cmake --build build
  take: '`(-DCMAKE_\w+=ON)`'
  apply: cmake -B build "$1"

- name: object-without-pie
  detail: pic
  remedy: pie-executable
  needs: [gcc]
  title: The vendor's object file does not link any more
  setup: |
    echo 'int table[64]; int *vendor_table(void) { return table; }' > vendor.c
    echo 'int *vendor_table(void); int main(void) { return *vendor_table(); }' > main.c
    gcc -fno-pie -c vendor.c
  command: gcc -pie $LDFLAGS main.c vendor.o -o tool
  take: 'link with `(\S+)`'
  apply: LDFLAGS=$1

- name: stale-library-on-path
  remedy: mismatched-library
  needs: [gcc]
  title: The extension fails to load since the update
  setup: |
    python_environment
    mkdir old new
    echo 'int decode(void) { return 1; }' | gcc -shared -fPIC -xc - -o old/libcodec.so
    echo 'int decode_batch(void) { return 1; }' | gcc -shared -fPIC -xc - -o new/libcodec.so
    echo 'int decode_batch(void); int run(void) { return decode_batch(); }' > reader.c
    gcc -shared -fPIC reader.c -Lnew -lcodec -Wl,--enable-new-dtags,-rpath,"$PWD/new" -o reader.so
  shell: export LD_LIBRARY_PATH=$PWD/old
  command: python -c 'import ctypes; ctypes.CDLL("./reader.so")'
  take: '`(\S+)` was built against.* `(ldd)` on it.* off `(\w+)`'
  apply: $2 "./$1" | grep old/; unset "$3"

- name: older-libstdcxx
  remedy: newer-libstdcxx
  needs: [gcc-13, g++-12]
  only_if: "! grep -q GLIBCXX_3.4.32 /usr/lib/*-linux-gnu/libstdc++.so.6"
  title: The program built with the newer compiler does not start
  setup: |
    printf '#include <iostream>\nint main() { std::cout << 1; }\n' > tool.cpp
    "$TOOLS/gcc-13/bin/g++" -c tool.cpp
    g++-12 tool.o "$TOOLS/gcc-13/lib/libstdc++.so.6" -o tool
  shell: PATH=$TOOLS/gcc-13/bin:$PATH
  command: ./tool

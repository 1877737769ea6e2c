facts:
  conda_linker: {sees: 'compiler_compat/ld'}
  relr: {sees: '\.relr\.dyn'}
  compressed_debug: {sees: 'decompress status'}
  type_42: {sees: 'relocation \(0x2[9ab]\)|reloc 4[123]\b'}
  binutils: {value: "'2.38' if relr else '2.32' if compressed_debug else '2.26' if type_42"}
  input: {where: line, capture: '([\w.+-]+\.a)\(|([\w.+-]+\.(?:o|so[.\d]*)):'}

remedies:
  - name: conda-linker
    case: conda's old linker shadows the system's
    advice: Move `compiler_compat/ld` aside
    when: conda_linker
    reply: |
      The build ran conda's `compiler_compat/ld`, which is older than the objects it was given.
      Move it aside, so that the system linker is used:
      ```sh
      mv "$CONDA_PREFIX/compiler_compat/ld" "$CONDA_PREFIX/compiler_compat/ld.old"
      ```

  - name: old-linker
    case: The linker is older than the objects
    advice: The binutils version that reads them, or rebuild the input locally
    error: 'unrecognized relocation|unsupported reloc \d|unknown (?:relocation|type \[0x13\])|decompress status'
    thread: https://github.com/gen2brain/go-fitz/issues/121
    reply: |
      {{ '`' ~ input ~ '`' if input else 'An input' }} was made by a newer toolchain than the linker can read. Put
      {{ 'binutils ' ~ binutils ~ ' or later' if binutils else 'a newer binutils' }} first on your `PATH` (`ld --version` shows which is used),
      or rebuild that file from source on this machine.

  - name: text-relocations
    case: A library has text relocations
    advice: Rebuild it as position-independent code
    error: 'text.relocation|read-only (?:segment|section)|unresolvable R_'
    reply: |
      {{ '`' ~ input ~ '`' if input else 'The library' }} holds code that is not position-independent. Rebuild it with `-fPIC`;
      if hand-written assembly is the cause, build it with its assembly turned off.

  - name: mixed-toolchains
    case: Any other relocation error
    advice: Rebuild with one toolchain; asks for the linker's version
    reply: |
      The linker cannot process a relocation in {{ '`' ~ input ~ '`' if input else 'one of its inputs' }}, which usually means that they
      come from different toolchains. Rebuild from clean with one compiler and its own binutils.
    ask: Which linker does the build use? `ld --version` prints it.

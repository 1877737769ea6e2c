facts:
  archive_path: {where: line, capture: '([\w./+-]+\.a)\('}
  # lld names the archive on the lines after the error.
  archive_below: {capture: '>>> (?:defined in|referenced by) ([\w./+-]+\.a)\(|in archive ([\w./+-]+\.a)\b'}
  archive_above: {capture: 'ld\S*: (?:error: )?([\w./+-]+\.a)\(\S+\):? (?:warning: )?reloc'}
  object: {where: line, capture: '([\w.+-]+\.o)\b'}
  archive: {value: "(archive_path or (archive_below or archive_above if not object)) | basename"}
  from_distribution: {value: "archive_path.startswith('/usr/lib')"}
  executable: {sees: 'making a PIE object|recompile with -fPIE', where: line}
  with_pic:
    text: |
      % if builder == 'spack'
      its `+pic` variant, or `cflags=-fPIC cxxflags=-fPIC` in its spec
      % else
      `-fPIC` in `CFLAGS` and `CXXFLAGS` (with CMake, `-DCMAKE_POSITION_INDEPENDENT_CODE=ON`)
      % endif

remedies:
  - name: static-python
    case: A static libpython goes into a shared library
    advice: Rebuild Python with `--enable-shared`
    when: archive.startswith('libpython')
    reply: |
      `{{ archive }}` was compiled without `-fPIC`, so it cannot go into a shared library. Rebuild that Python with
      `./configure --enable-shared` (under pyenv, `PYTHON_CONFIGURE_OPTS=--enable-shared`), or use one that has a shared libpython.

  - name: static-start-files
    case: "`-static` is mixed with `-shared`"
    advice: Drop `-static`
    error: 'crtbeginT\.o'
    reply: |
      `crtbeginT.o` is the start file for fully static programs, and cannot go into position-independent
      output. Remove `-static` from this link's flags.

  - name: pie-executable
    case: An object without `-fPIE` goes into a PIE
    advice: Rebuild that object or archive, or link with `-no-pie`
    when: executable
    reply: |
      Your compiler links position-independent executables by default, and
      {{ '`' ~ (archive or object) ~ '`' if archive or object else 'one of the inputs' }} was not compiled for that. Rebuild it with `-fPIE` or `-fPIC`,
      or, if it came prebuilt, link with {{ linker_flags | replace('OPTION', '-no-pie') }}.

  - name: distribution-archive
    case: A distribution's static library goes into a shared one
    advice: Link its shared build
    when: from_distribution
    reply: |
      Your distribution compiled `{{ archive }}` without `-fPIC`, so it cannot go into a shared library, whatever flags
      this project uses. Link the shared `{{ archive[:-2] }}.so` instead, or rebuild that library from source with {{ with_pic }}.

  - name: rebuild-archive
    case: An archive without `-fPIC` goes into a shared library
    advice: Rebuild the archive named, or use its shared build
    thread: https://github.com/BVLC/caffe/issues/2171
    reply: |
      `{{ archive }}` was compiled without `-fPIC`, so it cannot go into a shared library; the flag on the final
      link does not change it. Rebuild `{{ archive }}` itself from clean with {{ with_pic }}, or link its shared build instead.

  - name: rebuild-object
    case: An object without `-fPIC` goes into a shared library
    advice: Recompile with `-fPIC`, from clean
    reply: |
      {{ '`' ~ object ~ '`' if object else 'One of the inputs' }} was compiled without `-fPIC`, so it cannot go into a shared library.
      Delete the old objects and rebuild it with {{ '`--force_pic`' if builder == 'bazel' else with_pic }}.
    ask: "{{ ask_for_the_error if not shown }}"

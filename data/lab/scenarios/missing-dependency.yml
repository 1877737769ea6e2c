- name: missing-header
  remedy: missing-header
  needs: [gcc, debs]
  only_if: "! test -e /usr/include/libaio.h"
  title: The asynchronous I/O op does not compile
  words: Debian 12.
  setup: printf '#include <libaio.h>\nio_context_t context;\n' > async_io.c
  command: gcc -c async_io.c

- name: missing-link-library
  remedy: missing-link-library
  needs: [gcc, debs]
  only_if: "! test -e /usr/include/libaio.h"
  title: The checkpoint writer does not link
  words: Debian 12.
  setup: echo 'int main(void) { return 0; }' > writer.c
  command: gcc writer.c -laio -o writer

- name: missing-shared-library
  remedy: missing-shared-library
  needs: [gcc]
  title: The installed tool does not start
  setup: |
    mkdir lib
    echo 'int split(void) { return 0; }' | gcc -shared -fPIC -xc - -Wl,-soname,libsplitter.so.2 -o lib/libsplitter.so.2
    echo 'int split(void); int main(void) { return split(); }' > tool.c
    gcc tool.c lib/libsplitter.so.2 -o tool
  command: ./tool
  take: 'cannot find `(\S+)`.* its folder to `(\w+)`'
  apply: export "$2=$(dirname "$(find "$PWD" -name "$1")")"

- name: missing-module
  remedy: python-module
  needs: [wheels]
  title: The training script does not start
  setup: |
    python_environment
    echo 'import yaml' > train.py
  command: python train.py

- name: torch-outside-isolated-build
  remedy: build-isolation
  title: Installing the extension fails
  words: My environment does have torch.
  setup: |
    python_environment
    wheel torch 2.0 && pip install torch
    wheel extension 1.0 && mv ~/wheels/extension-* .
    printf '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n' > pyproject.toml
    cat > backend.py <<'END'
    import os, shutil
    import torch
    def build_wheel(folder, *rest, **options):
        return os.path.basename(shutil.copy("extension-1.0-py3-none-any.whl", folder))
    END
  command: pip install $OPTIONS .
  take: 'with `(--\S+)`'
  apply: OPTIONS=$1

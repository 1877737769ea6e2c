- name: small-temporary-folder
  remedy: temporary-folder
  needs: [unshare]
  only_if: unshare -rm mount -t tmpfs tmpfs .
  title: Installing the package fails although my home folder has room
  setup: |
    python_environment
    mkdir small large package && head -c 3000000 /dev/urandom > package/weights.bin
    wheel model 1.0 && mv ~/wheels/model-* package/
    printf '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n' > package/pyproject.toml
    cat > package/backend.py <<'END'
    import os, shutil
    def build_wheel(folder, *rest, **options):
        return os.path.basename(shutil.copy("model-1.0-py3-none-any.whl", folder))
    END
    tar cf model-1.0.tar package
  shell: |
    export TMPDIR=$PWD/small
    pip() { unshare -rm sh -c 'mount -t tmpfs -o size=1m tmpfs small && pip "$@"' sh "$@"; }
  command: pip install model-1.0.tar
  take: 'Set `(\w+)` to a folder'
  apply: export "$1=$PWD/large"

title: GPU driver or toolkit mismatch
description: The GPU driver, CUDA, cuDNN or ROCm versions do not fit each other or the build
colour: "0e8a16"

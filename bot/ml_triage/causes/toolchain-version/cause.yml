title: Unsupported toolchain version
description: The compiler, Bazel, CMake or Python is too old or too new
colour: "006b75"

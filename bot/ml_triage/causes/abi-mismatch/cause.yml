title: Binary incompatibility
description: "A binary does not load against what is installed: undefined symbol, GLIBC, NumPy ABI"
colour: "b60205"

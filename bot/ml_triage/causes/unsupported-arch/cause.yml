title: Unsupported architecture
description: The CPU platform, instruction set or GPU architecture is not supported
colour: "0052cc"
covers_requests: true
details:
  cpu: A CPU platform, such as ppc64le, aarch64 or 32-bit
  isa: A CPU instruction set, such as AVX
  gpu: A compute capability or gfx target

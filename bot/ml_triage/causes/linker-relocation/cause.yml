title: Linker relocation error
description: "The link fails on a relocation: output too large, missing -fPIC, or an old linker"
colour: "5319e7"
details:
  overflow: The output is too large for an instruction's reach
  pic: An object needs -fPIC or -fPIE
  other: An unknown relocation type, text relocations and the rest

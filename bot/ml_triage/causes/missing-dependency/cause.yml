title: Missing dependency
description: A module, header, library or program is not installed or not found
colour: "1d76db"

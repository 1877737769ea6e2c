title: Disk full
description: No disk space or quota is left
colour: "e99695"

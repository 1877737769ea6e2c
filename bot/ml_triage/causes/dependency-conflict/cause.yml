title: Dependency conflict
description: Package versions cannot be resolved together or do not work together
colour: "d4c5f9"

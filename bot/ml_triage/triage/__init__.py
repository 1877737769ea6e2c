"""What to say and do about an issue, with no I/O."""

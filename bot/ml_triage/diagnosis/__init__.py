"""From an issue's text to a Diagnosis, with no I/O beyond reading the shipped data."""

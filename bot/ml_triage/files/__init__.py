"""Reading the files that people hand to the command line."""

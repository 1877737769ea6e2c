"""What the bot knows, as data: a folder for each cause."""

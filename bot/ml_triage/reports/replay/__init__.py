"""The replay report: what the bot would have done on past issues."""

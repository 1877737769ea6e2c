"""Errors whose message is meant for the person running ml-triage."""


class InputError(Exception):
    """Something the user gave cannot be used. The message is one line and names the cause."""

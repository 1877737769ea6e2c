"""GitHub's unhappy answers, named for what the caller should do about them."""

_FINAL_STATES = ("locked", "archived", "suspended")


class GitHubError(Exception):
    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status

    @property
    def is_final_answer(self) -> bool:
        """Whether this is just how things stand, rather than a fault for someone to mend."""
        if isinstance(self, Refused):
            return any(state in str(self).rpartition(" answered ")[2] for state in _FINAL_STATES)
        return isinstance(self, Gone)


class Gone(GitHubError):
    """Deleted, or out of this token's sight (404, 410). Final."""


class Refused(GitHubError):
    """Locked, archived, suspended, not permitted or invalid. Final."""


class Unauthorized(GitHubError):
    """The token or key is not accepted (401)."""


class RateLimited(GitHubError):
    """Nothing was done. Try again after `seconds`."""

    def __init__(self, seconds: float, message: str = "GitHub's rate limit is reached") -> None:
        super().__init__(message)
        self.seconds = seconds


class Unavailable(GitHubError):
    """A server error, a time-out or a broken connection. A write may have happened anyway."""

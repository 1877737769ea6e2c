"""GitHub's unhappy answers, named for what the caller should do about them."""


class GitHubError(Exception):
    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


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

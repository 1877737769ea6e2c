"""What every change of state has in common, whether a test or a request makes it."""

import functools


def act(method):
    """Make the method atomic, and give it an `at=` keyword that backdates it."""

    @functools.wraps(method)
    def acting(self, *args, at=None, **kwargs):
        github = self.github
        with github.lock:
            outer = github.fixed_time
            github.fixed_time = at or github.now()
            try:
                return method(self, *args, **kwargs)
            finally:
                github.fixed_time = outer

    return acting

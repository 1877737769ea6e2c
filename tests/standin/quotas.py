"""The primary rate limit: so many requests an hour for each installation or person."""

import time
from collections import Counter


class Quotas:
    def __init__(self):
        self.hourly = {
            "installation": 5000,
            "app": 5000,
            "user": 5000,
            "personal": 5000,
            "actions": 1000,
            "anonymous": 60,
        }
        self.reset = int(time.time()) + 3600
        self._used = Counter()

    def of(self, token):
        if time.time() >= self.reset:
            self.reset += 3600
            self._used.clear()
        limit, used = self.hourly[token.kind], self._used[_holder(token)]
        return {
            "limit": limit,
            "remaining": max(0, limit - used),
            "used": used,
            "reset": self.reset,
        }

    def spend(self, token):
        self._used[_holder(token)] += 1

    def headers(self, token):
        values = self.of(token) | {"resource": "core"}
        return {f"x-ratelimit-{name}": str(value) for name, value in values.items()}


def _holder(token):
    return token.kind, token.installation or token.user

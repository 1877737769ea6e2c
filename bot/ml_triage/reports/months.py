"""Calendar months, in UTC."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

from ml_triage.errors import InputError


@dataclass(frozen=True, kw_only=True, order=True)
class Month:
    year: int
    number: int

    @classmethod
    def parse(cls, text: str) -> Self:
        match = re.fullmatch("(2[0-9]{3})-(0[1-9]|1[0-2])", text)
        if not match:
            raise InputError(f"the month must be YYYY-MM, from 2000-01 on, not {text[:20]!r}")
        return cls(year=int(match[1]), number=int(match[2]))

    @classmethod
    def of(cls, moment: datetime) -> Self:
        moment = moment.astimezone(UTC)
        return cls(year=moment.year, number=moment.month)

    def plus(self, months: int) -> Self:
        year, index = divmod(self.year * 12 + self.number - 1 + months, 12)
        return type(self)(year=year, number=index + 1)

    @property
    def start(self) -> datetime:
        return datetime(self.year, self.number, 1, tzinfo=UTC)

    @property
    def end(self) -> datetime:
        """The first moment that is no longer in the month."""
        return self.plus(1).start

    @property
    def name(self) -> str:
        return f"{self.start:%B %Y}"

    def __str__(self) -> str:
        return f"{self.year}-{self.number:02}"

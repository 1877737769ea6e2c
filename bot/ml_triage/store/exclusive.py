"""Only one process may work on a SQLite store, since nothing there coordinates two."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from ml_triage.errors import InputError
from ml_triage.store.database import Database


@contextmanager
def hold_exclusively(database: Database) -> Iterator[None]:
    if database.path is None:
        yield
        return
    # SQLite's own lock on an empty side file is portable, and ends with the process.
    with closing(sqlite3.connect(f"{database.path.resolve()}.lock", timeout=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise InputError(
                f"another ml-triage process is using {database}; SQLite allows one, so stop it"
                " or set DATABASE_URL to a PostgreSQL database"
            ) from None
        yield

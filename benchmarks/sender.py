"""Sends deliveries for the load run, from a process of its own.

It writes prepared bytes to a socket: an HTTP client would cost as much as the handler it measures.
"""

import asyncio
import itertools
import re
import time
import uuid
from dataclasses import dataclass
from urllib.parse import urlsplit

CONNECTIONS = 32
GUID_PREFIX = "ffffffff"


@dataclass(frozen=True, kw_only=True)
class Answer:
    # On the clock of time.monotonic(), which all processes share.
    due: float
    seconds: float


def prepare(body, headers):
    """A request without its first lines, so that each copy can have a GUID of its own."""
    fields = {**headers, "Host": "127.0.0.1", "Content-Length": len(body)}
    fields.pop("X-GitHub-Delivery", None)
    return (
        "".join(f"{name}: {value}\r\n" for name, value in fields.items()).encode() + b"\r\n" + body
    )


def send(url, requests, count, per_second=None):
    """Send so many, as fast as they are answered or at a fixed rate.

    At a fixed rate each is timed from when it was due, so a stall counts against all it delays.
    """
    return asyncio.run(_send(urlsplit(url), requests, count, per_second))


async def _send(address, requests, count, per_second):
    answers, start = [], time.monotonic() + 0.1
    waiting = zip(range(count), itertools.cycle(requests))

    async def send_on_one_connection():
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        for index, request in waiting:
            due = start + index / per_second if per_second else time.monotonic()
            await asyncio.sleep(due - time.monotonic())
            guid = GUID_PREFIX + str(uuid.uuid4())[len(GUID_PREFIX) :]
            writer.write(
                f"POST /webhook HTTP/1.1\r\nX-GitHub-Delivery: {guid}\r\n".encode() + request
            )
            answer = await reader.readuntil(b"\r\n\r\n")
            if not answer.startswith(b"HTTP/1.1 202"):
                raise RuntimeError(f"a delivery was answered {answer.splitlines()[0].decode()}")
            await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", answer)[1]))
            answers.append(Answer(due=due, seconds=time.monotonic() - due))
        writer.close()

    await asyncio.gather(*(send_on_one_connection() for _ in range(CONNECTIONS)))
    return answers

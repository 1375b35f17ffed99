"""Undo and redo, shared by every tab and kept across reloads.

An entry holds only the stretch of the table's text that its change replaced. The history
names the text that it ends at, and is dropped if the table is ever found to be another.
It ends with the last id given, which no undo may take back.
"""

import json
from bisect import bisect_left
from typing import NamedTuple
from zlib import crc32

MOST_CHANGES = 100
_MOST_CHARACTERS = 500_000
_ID_DIGITS = 10


class Entry(NamedTuple):
    label: str
    start: int
    end: int
    replaced: str

    def undo(self, text: str) -> str:
        return text[: self.start] + self.replaced + text[self.end :]

    def reverse(self, text: str) -> "Entry":
        """Gives the entry that redoes this one, once it has been undone in `text`."""
        end = self.start + len(self.replaced)
        return Entry(self.label, self.start, end, text[self.start : self.end])


def _shared_start(a: str, b: str) -> int:
    return bisect_left(range(min(len(a), len(b))), True, key=lambda at: a[: at + 1] != b[: at + 1])


def _seal(body: str, text: str) -> str:
    return f"{crc32((body + text).encode(errors='replace')):08x}"


def fingerprint(entries: list[Entry], text: str) -> str:
    return _seal(repr(entries[-1:]), text)


def read(history: str, text: str) -> tuple[list[Entry], list[Entry], int]:
    """What can be undone, what redone, and the last id."""
    sealed = history.rstrip("0123456789")
    last_id = int(history[len(sealed) :][:_ID_DIGITS] or 0)
    seal, _, body = sealed.partition(" ")
    if seal != _seal(body, text):
        return [], [], last_id
    done, undone = ([Entry(*entry) for entry in entries] for entries in json.loads(body))
    return done, undone, last_id


def write(done: list[Entry], undone: list[Entry], last_id: int, text: str) -> str:
    kept = [done[-MOST_CHANGES:], undone[-MOST_CHANGES:]]
    for entries in kept:
        while len(entries) > 1 and sum(len(x.replaced) for x in entries) > _MOST_CHARACTERS:
            del entries[0]
    body = json.dumps(kept, ensure_ascii=False)
    return f"{_seal(body, text)} {body}{last_id}"


def record(entries: list[Entry], before: str, after: str, label: str) -> list[Entry]:
    start = _shared_start(before, after)
    tail = _shared_start(before[start:][::-1], after[start:][::-1])
    replaced = before[start : len(before) - tail]
    return [*entries, Entry(label, start, len(after) - tail, replaced)]

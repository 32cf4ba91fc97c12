"""Keeps costly answers on disk, so that an interrupted run goes on without paying twice."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import TypeVar

T = TypeVar("T")


class Journal:
    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path, check_same_thread=False, isolation_level=None, timeout=60)
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = NORMAL")
        self._db.execute("CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, answer TEXT)")
        self._lock = Lock()

    def remember(self, question: object, work_out: Callable[[], T]) -> T:
        key = sha256(json.dumps(question).encode()).hexdigest()
        with self._lock:
            row = self._db.execute("SELECT answer FROM answers WHERE key = ?", (key,)).fetchone()
        if row:
            return json.loads(row[0])
        answer = work_out()
        with self._lock:
            self._db.execute("REPLACE INTO answers VALUES (?, ?)", (key, json.dumps(answer)))
        return answer

"""YAML or JSON as plain data that knows its lines, within limits. Nothing in a file is ever evaluated."""

import difflib
import json
import re
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from harness.errors import CaseFileError

MAX_FILE_BYTES = 1 << 20
MAX_DEPTH = 32
#: How many values aliases may add in all.
MAX_ALIASED_VALUES = 100_000
#: YAML 1.2's numbers. In PyYAML's 1.1, `1e-5` is text, `010` is 8 and a tensor named `on` is True.
INTEGER = re.compile(r"[-+]?[0-9]+(_[0-9]+)*\Z")
FLOAT = re.compile(
    r"[-+]?(([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?|\.(inf|Inf|nan|NaN)|Infinity|NaN)\Z"
)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_MAX_NUMBER_LENGTH = 400
#: Finding the nearest name takes time quadratic in its length.
_MAX_COMPARED, _MAX_SUGGESTIONS = 100, 5000
_TOO_DEEP = f"nesting goes past the limit of {MAX_DEPTH} levels"
_TOO_LONG = f"a number is longer than the limit of {_MAX_NUMBER_LENGTH} characters"
_ESCAPE = re.compile(r"\\(?:ud[89ab]..\\ud[c-f]..|(?P<lone>ud[89a-f]..)|.)", re.IGNORECASE)
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?(?P<colon>\s*+:)?|[][{}]|[-+.0-9eE]++', re.DOTALL)


class Table(dict[str, Any]):
    """A Table is a mapping from a document, which knows its own line and the line of each key."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.lines: dict[str, int] = {}


def read_document(path: Path, limit: int = MAX_FILE_BYTES) -> Any:
    """Return the data in a YAML or JSON file, with each mapping as a `Table`, or raise `CaseFileError`."""
    try:
        if path.exists() and not path.is_file():
            raise CaseFileError(f"{path}: this is not a regular file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
        if len(data) > limit:
            raise CaseFileError(f"{path}: the file is larger than the limit of {limit} bytes")
        text = data.decode(json.detect_encoding(data))
    except OSError as error:
        raise CaseFileError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise CaseFileError(
            f"{path}:{line}: this is not {error.encoding} text; save the file as UTF-8"
        ) from None
    is_json, is_flow = path.suffix.lower() == ".json", text.lstrip().startswith("{")
    if not is_json and not is_flow:
        return _read_yaml(path, text)
    try:
        return _read_json(path, text)
    except json.JSONDecodeError as error:
        complaint = f"{path}:{error.lineno}: this is not JSON: {error.msg} at column {error.colno}"
    # YAML in flow style starts in the same way, and may have comments, bare words and trailing commas.
    try:
        return _read_yaml(path, text.replace("\t", " ") if is_flow else text)
    except CaseFileError:
        if is_json:
            raise CaseFileError(complaint) from None
        raise


def _read_json(path: Path, text: str) -> Any:
    places = iter(_json_lines(path, text))

    def table(pairs: list[tuple[str, Any]]) -> Table:
        start, *lines = next(places)
        made = Table(start)
        for (key, value), line in zip(pairs, lines, strict=True):
            if key in made:
                raise CaseFileError(f"{path}:{line}: the key {key!r} repeats that of line {made.lines[key]}")
            made[key], made.lines[key] = value, line
        return made

    data = json.loads(text, object_pairs_hook=table)
    # Python keeps an unpaired escape in the string, which can then be neither printed nor saved.
    if lone := next((match for match in _ESCAPE.finditer(text) if match["lone"]), None):
        line = text.count("\n", 0, lone.start()) + 1
        raise CaseFileError(f"{path}:{line}: the escape {lone[0]} is only half of a surrogate pair")
    return data


def _json_lines(path: Path, text: str) -> list[list[int]]:
    """The line of each object and then of its keys, in the order that objects end. `json` keeps no lines."""
    ended: list[list[int]] = []
    opened: list[list[int]] = []
    line, counted = 1, 0
    for match in _JSON_TOKEN.finditer(text):
        token, line, counted = match[0], line + text.count("\n", counted, match.start()), match.start()
        if token in "[{":
            opened.append([line])
            if len(opened) > MAX_DEPTH + 1:
                raise CaseFileError(f"{path}:{line}: {_TOO_DEEP}")
        elif token in "]}" and opened:
            lines = opened.pop()
            if token == "}":
                ended.append(lines)
        elif match["colon"] and opened:
            opened[-1].append(line)
        elif token[0] != '"' and len(token) > _MAX_NUMBER_LENGTH:
            raise CaseFileError(f"{path}:{line}: {_TOO_LONG}")
    return ended


def _read_yaml(path: Path, text: str) -> Any:
    try:
        return _Reader(path, yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        tabs = "; YAML is indented with spaces, not tabs" if re.search(r"^ *\t", text, re.MULTILINE) else ""
        # The line before is often the wrong one, and repr shows characters that can't be seen.
        near = "\n".join(text.splitlines()[max(line - 2, 0) : line])[-160:]
        raise CaseFileError(
            f"{path}:{line}: this is not YAML: {error.problem}, near {near!r}{tabs}"
        ) from None
    except yaml.YAMLError as error:
        raise CaseFileError(f"{path}: this is not YAML: {error}") from None


def unknown(what: str, name: object, known: Collection[str]) -> str:
    """Return the message for a name that isn't known, with the nearest one that is."""
    by_lower = {word.lower()[:_MAX_COMPARED]: word for word in islice(known, _MAX_SUGGESTIONS)}
    if nearest := difflib.get_close_matches(str(name).strip().lower()[:_MAX_COMPARED], by_lower, 1):
        return f"unknown {what} {name!r}; did you mean {by_lower[nearest[0]]!r}?"
    return f"unknown {what} {name!r}; " + (
        f"use one of {', '.join(list(known)[:60])}" if known else "there is none"
    )


class _Reader:
    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self._path, self._events = path, events
        #: Anchor → its value, how many values that holds, and how deep they go.
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._count = self._aliased = self._deepest = 0

    def document(self) -> Any:
        values = (event for event in self._events if isinstance(event, yaml.NodeEvent))
        documents = [(event, value) for event in values if (value := self._value(event, 0)) is not None]
        if len(documents) > 1:
            raise self._error(documents[1][0], "a second YAML document starts here; a file holds one")
        return documents[0][1] if documents else None

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        if event.tag not in (None, "!"):
            raise self._error(event, f"the tag {event.tag} is not allowed: the file is plain data")
        count, deepest, self._deepest = self._count, self._deepest, depth
        self._count += 1
        self._check_depth(event, depth)
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else self._plain(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, depth + 1) for item in self._children()]
        else:
            value = self._table(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = value, self._count - count, self._deepest - depth
        self._deepest = max(deepest, self._deepest)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            raise self._error(event, f"the alias *{event.anchor} has no finished anchor before it")
        value, count, height = self._anchors[event.anchor]
        self._count, self._aliased = self._count + count, self._aliased + count
        self._deepest = max(self._deepest, depth + height)
        if self._aliased > MAX_ALIASED_VALUES:
            raise self._error(event, f"aliases expand past the limit of {MAX_ALIASED_VALUES} values")
        self._check_depth(event, depth + height)
        return value

    def _table(self, start: Any, depth: int) -> Table:
        table, inherited = Table(start.start_mark.line + 1), Table(0)
        for key in self._children():
            if not hasattr(key, "value"):
                raise self._error(key, "a key must be a plain name")
            if key.value in table:
                raise self._error(key, f"the key {key.value!r} repeats that of line {table.lines[key.value]}")
            value = self._value(next(self._events), depth + 1)
            if key.value != "<<" or key.style:
                table[key.value], table.lines[key.value] = value, key.start_mark.line + 1
                continue
            for parent in reversed(value) if isinstance(value, list) else [value]:
                if not isinstance(parent, Table):
                    raise self._error(key, "<< merges mappings only")
                inherited.update(parent)
                inherited.lines.update(parent.lines)
        table.update({name: value for name, value in inherited.items() if name not in table})
        table.lines = inherited.lines | table.lines
        return table

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _plain(self, event: Any) -> Any:
        text: str = event.value
        if not (INTEGER.match(text) or FLOAT.match(text)):
            return _WORDS.get(text.lower(), text)
        if len(text) > _MAX_NUMBER_LENGTH:
            raise self._error(event, _TOO_LONG)
        return (
            int(text) if INTEGER.match(text) else float(text.replace(".", "") if text[-1].isalpha() else text)
        )

    def _check_depth(self, event: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self._error(event, _TOO_DEEP)

    def _error(self, event: Any, text: str) -> CaseFileError:
        return CaseFileError(f"{self._path}:{event.start_mark.line + 1}: {text}")

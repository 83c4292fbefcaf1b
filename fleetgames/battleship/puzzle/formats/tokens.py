"""Reading words and signs in order, for the formats in which spacing means nothing."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from fleetcore.errors import BadInputError, quote
from fleetgames.battleship.puzzle.formats.lines import whole

Item = TypeVar("Item")

COMMENT = re.compile(r"%[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
TOKEN = re.compile(r"-?\w+|\.\.|\S")
END = ""


def without_comments(text: str) -> str:
    return COMMENT.sub(lambda comment: " " + "\n" * comment[0].count("\n"), text)


class Tokens:
    def __init__(self, text: str) -> None:
        self._rest = _numbered_tokens(text)
        self.line, self.next = next(self._rest, (1, END))

    def take(self) -> str:
        if (token := self.next) == END:
            raise BadInputError(
                f"line {self.line}: the file ends in the middle of a statement. Is it cut off?"
            )
        self.line, self.next = next(self._rest, (self.line, END))
        return token

    def skip(self, token: str) -> bool:
        return self.next == token and bool(self.take())

    def expect(self, *tokens: str) -> None:
        for token in tokens:
            line, found = self.line, self.take()
            if found != token:
                advice = "Is the file cut off?" if self.next == END else "Is it mistyped?"
                raise BadInputError(
                    f"line {line}: expected '{token}', not {quote(found)}. {advice}"
                )

    def number(self) -> int:
        line, word = self.line, self.take()
        try:
            return whole(word)
        except BadInputError as error:
            raise BadInputError(f"line {line}: {error}") from None

    def items(self, item: Callable[[], Item], closing: str) -> list[Item]:
        """Items with commas between them, and the sign that ends them."""
        found = []
        while not self.skip(closing):
            found.append(item())
            if self.next != closing:
                self.expect(",")
        return found

    def bracketed(self, item: Callable[[], Item]) -> list[Item]:
        self.expect("[")
        return self.items(item, "]")


def _numbered_tokens(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(without_comments(text).lower().split("\n"), 1):
        for token in TOKEN.findall(line):
            yield number, token

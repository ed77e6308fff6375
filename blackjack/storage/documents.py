"""Stored documents: JSON, as {"format": 4, "body": ...}, with cards as "KS TH".

To change a released format, add a step to upgrades.py, and freeze new samples in tests/formats/.
Older documents are upgraded each time they are read, one format at a time.
"""

from typing import Generic, TypeVar

import msgspec

from blackjack.engine.cards import BY_CODE, Cards
from blackjack.engine.game.state import Game
from blackjack.engine.table.position import Situation
from blackjack.engine.table.record import Round
from blackjack.storage.upgrades import UPGRADES

FORMAT = max(UPGRADES) + 1

T = TypeVar("T")


class Unreadable(Exception):
    """A stored document is damaged. The message never quotes a card."""


class NewerFormat(Exception):
    """A later release wrote this, so this one must leave it alone."""


class _Envelope(msgspec.Struct):
    format: int
    body: msgspec.Raw = msgspec.Raw(b"null")


class Document(Generic[T]):
    """One kind of document. Any change to the classes that it holds is a change of format."""

    def __init__(self, name: str, holds: type[T]) -> None:
        self.name = name
        self._decoder = msgspec.json.Decoder(holds, dec_hook=_cards_from)

    def encode(self, value: T) -> str:
        return _ENCODER.encode({"format": FORMAT, "body": value}).decode()

    def decode(self, text: str) -> T:
        try:
            body = self._current_body(msgspec.json.decode(text, type=_Envelope))
            value = self._decoder.decode(body)
        except (msgspec.DecodeError, KeyError) as error:
            raise Unreadable(str(error)) from None
        # msgspec gives a missing key its default and skips an unknown one, which would hide damage.
        if msgspec.json.decode(_ENCODER.encode(value)) != msgspec.json.decode(body):
            raise Unreadable("It has a key too many or too few")
        return value

    def _current_body(self, envelope: _Envelope) -> bytes | msgspec.Raw:
        if envelope.format > FORMAT:
            raise NewerFormat(f"format {envelope.format}, and this release reads up to {FORMAT}")
        if envelope.format == FORMAT:
            return envelope.body
        body = msgspec.json.decode(envelope.body)
        try:
            for older in range(envelope.format, FORMAT):
                if step := UPGRADES[older].get(self.name):
                    body = step(body)
        except (LookupError, TypeError, AttributeError, ValueError):
            raise Unreadable(f"It isn't a {self.name} in format {envelope.format}") from None
        return msgspec.json.encode(body)


def _cards_from(kind: type[Cards], text: str) -> Cards:
    try:
        return kind([BY_CODE[code] for code in str.split(text)])
    except KeyError:
        raise ValueError("Expected cards") from None


_ENCODER = msgspec.json.Encoder(enc_hook=lambda cards: cards.codes)
GAME = Document("game", Game)
ROUND = Document("round", Round)
SITUATION = Document("situation", Situation)

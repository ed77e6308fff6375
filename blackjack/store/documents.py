"""The stored format: JSON, as {"format": 1, "body": ...}, with cards as "KS TH".

A body has the fields of the engine's dataclasses. Any change to them needs a new FORMAT, a step
in `decode` that upgrades older bodies, and new samples in tests/formats/.
"""

from typing import TypeVar

import msgspec

from blackjack.engine.cards import BY_CODE, Cards

FORMAT = 1

T = TypeVar("T")


class Unreadable(Exception):
    """A stored document is damaged. The message never quotes a card."""


class NewerFormat(Exception):
    """A later release wrote this, so this one must leave it alone."""


class _Envelope(msgspec.Struct):
    format: int
    body: msgspec.Raw = msgspec.Raw(b"null")


def encode(body: object) -> str:
    return msgspec.json.encode({"format": FORMAT, "body": body}, enc_hook=_write_cards).decode()


def decode(document: str, kind: type[T]) -> T:
    try:
        envelope = msgspec.json.decode(document, type=_Envelope)
        if envelope.format > FORMAT:
            raise NewerFormat(f"format {envelope.format}, and this release reads up to {FORMAT}")
        return msgspec.json.decode(envelope.body, type=kind, dec_hook=_read_cards)
    except msgspec.DecodeError as error:
        raise Unreadable(str(error)) from None


def _write_cards(cards: Cards) -> str:
    return " ".join([card.code for card in cards])


def _read_cards(kind: type[Cards], codes: str) -> Cards:
    try:
        return kind(map(BY_CODE.__getitem__, str.split(codes)))
    except KeyError:
        raise ValueError("Expected cards") from None

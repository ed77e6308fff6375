"""Linked devices, presence, learning, challenges, seals, and rules named by their options."""

import json
from hashlib import sha256

import sqlalchemy as sa
from alembic import op

from blackjack.storage.upgrades import rules_key

revision = "0002"
down_revision = "0001"

PIPS = {"A": 1, **dict.fromkeys("TJQK", 10)} | {str(pips): pips for pips in range(2, 10)}


def upgrade() -> None:
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("owner", sa.Text, nullable=False, index=True),
        sa.Column("former", sa.Text, nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("added", sa.Double, nullable=False),
    )
    person = sa.ForeignKey("sessions.id", ondelete="CASCADE")
    op.create_table(
        "device_keys",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("owner", sa.Text, person, nullable=False, index=True),
        sa.Column("expires", sa.Double),
    )
    op.create_table(
        "sightings",
        sa.Column(
            "code", sa.Text, sa.ForeignKey("shared_tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("owner", sa.Text, primary_key=True, index=True),
        sa.Column("seen", sa.Double, nullable=False),
    )
    op.create_table(
        "edges",
        sa.Column("rules", sa.Text, primary_key=True),
        sa.Column("edge", sa.Double, nullable=False),
    )
    op.create_table(
        "progress",
        sa.Column(
            "owner", sa.Text, sa.ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("topic", sa.Text, primary_key=True),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
    )
    op.add_column("plays", sa.Column("system", sa.Text))
    op.add_column("plays", sa.Column("richness", sa.Double))
    op.add_column("plays", sa.Column("rules", sa.Text))
    op.add_column("plays", sa.Column("bet", sa.BigInteger))
    for games in ("sessions", "shared_tables"):
        op.add_column(games, sa.Column("seal", sa.Text))
        op.create_index(f"ix_{games}_seal", games, ["seal"])
    _add_challenges()
    _rekey_mistakes()


def _add_challenges() -> None:
    op.create_table(
        "challenges",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("maker", sa.Text, index=True),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("is_closed", sa.Boolean, nullable=False),
        sa.Column("expires", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "entries",
        sa.Column(
            "challenge",
            sa.Text,
            sa.ForeignKey("challenges.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("owner", sa.Text, primary_key=True, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folded_name", sa.Text),
        sa.Column("is_removed", sa.Boolean, nullable=False),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("cost", sa.Double, nullable=False),
        sa.Column("gain", sa.Double, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.UniqueConstraint("challenge", "folded_name", name="one_of_each_name"),
    )


def _rekey_mistakes() -> None:
    """So that making an old mistake again adds to it. A damaged one keeps the id that it has."""
    connection = op.get_bind()
    changes = []
    for owner, old, name, document in connection.execute(
        sa.text("SELECT owner, id, name, document FROM mistakes")
    ):
        try:
            changes.append({"owner": owner, "old": old, "new": _mistake_id(name, document)})
        except (LookupError, TypeError, AttributeError, ValueError):
            continue
    if changes:
        rekey = sa.text("UPDATE mistakes SET id = :new WHERE owner = :owner AND id = :old")
        connection.execute(rekey, changes)


def _mistake_id(name: str, document: str) -> str:
    body = json.loads(document)["body"]
    position = body["decision"]["position"]
    pips = [PIPS[card[0]] for card in position["hand"].split()]
    if "insure" in position["moves"]:
        hand = "insurance None"
    elif "split" in position["moves"]:
        hand = f"pair {sum(pips)}"
    else:
        hand = f"{'soft' if 1 in pips and sum(pips) <= 11 else 'hard'} {sum(pips)}"
    alike = f"{name} {rules_key(body['rules'])} {hand} {PIPS[position['dealer'][0]]}"
    return sha256(alike.encode()).hexdigest()[:16]

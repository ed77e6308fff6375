"""What cards and totals are called."""

from markupsafe import Markup

from blackjack.engine.cards import Card, Hand, Rank, Suit
from blackjack.engine.refusals import N_
from blackjack.web.language import gettext as _

RANKS = dict(
    zip(
        Rank,
        (
            *(N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven"), N_("eight")),
            *(N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king"), N_("ace")),
        ),
        strict=True,
    )
)
WITH_ARTICLES = (
    *(N_("a two"), N_("a three"), N_("a four"), N_("a five"), N_("a six"), N_("a seven")),
    *(N_("an eight"), N_("a nine"), N_("a ten"), N_("a jack"), N_("a queen"), N_("a king")),
    N_("an ace"),
)
SUITS = dict(zip(Suit, (N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades")), strict=True))
SUIT_EMOJI = {suit: f"{suit}\ufe0f" for suit in Suit}
KEYCAPS = {rank: f"{rank}\ufe0f\u20e3" for rank in Rank if rank < Rank.TEN} | {Rank.TEN: "🔟"}


def rank_name(rank: Rank) -> str:
    return _(RANKS[rank])


def a_rank(card: Card) -> str:
    return _(WITH_ARTICLES[card.rank - Rank.TWO])


def card_name(card: Card) -> str:
    return _("%(rank)s of %(suit)s", rank=rank_name(card.rank), suit=_(SUITS[card.suit]))


def pictured(card: Card) -> Markup:
    """A card in running text: emoji for the eye, and its name for a screen reader."""
    rank = KEYCAPS.get(card.rank, str(card.rank))
    return Markup(
        '<span class="unseen">{} </span><span class="named" aria-hidden="true">{}{}</span>'
    ).format(_("the %(card)s", card=card_name(card)), rank, SUIT_EMOJI[card.suit])


def total(hand: Hand) -> str:
    if hand.is_soft and hand.total < 21:
        return _("soft %(total)s", total=hand.total)
    return str(hand.total)

"""Why one move beats another, in words that a beginner can repeat."""

from blackjack.coach.odds import ten_share
from blackjack.coach.why import Why, runner_up, why
from blackjack.engine.refusals import N_
from blackjack.engine.rules import Move, Rules
from blackjack.engine.table.position import NEAR_TIE, Grade, Position
from blackjack.web.language import gettext as _
from blackjack.web.words.cards import a_rank, total
from blackjack.web.words.numbers import percent
from blackjack.web.words.terms import doing, sentence_case, word

SENTENCES = {
    Why.THESE_CARDS: N_(
        "The chart says to %(usual)s. But counting your own cards and any others dealt, "
        "%(better)s beats %(worse)s here."
    ),
    Why.THE_COUNT: N_(
        "This is an index play. The chart favours %(worse)s, but at this count the cards left "
        "make %(better)s better."
    ),
    Why.FREE_CARD: N_(
        "Standing on %(total)s wins only if the dealer busts. Hitting can't bust you, so it is a "
        "free try for a better hand."
    ),
    Why.SOFT_FALLS_SHORT: N_(
        "Standing on %(total)s falls short too often against %(up)s. Hitting can't bust a soft "
        "hand, so try to improve it."
    ),
    Why.DEALER_SELDOM_BUSTS: N_(
        "Standing on %(total)s wins only if the dealer busts, and %(up)s doesn't bust often "
        "enough. Hitting is a risk, but the smaller one."
    ),
    Why.BUST_CAN_PUSH: N_(
        "Standing on %(total)s usually loses to %(up)s. Hitting may bust you, but here that is "
        "only a push if the dealer busts too."
    ),
    Why.LET_THE_DEALER_BUST: N_(
        "With %(up)s the dealer must draw, and often busts. %(Worse)s could bust you first, so "
        "standing lets the dealer take the risk."
    ),
    Why.TOO_HIGH_TO_DRAW: N_(
        "Too many cards would bust %(total)s, so %(worse)s mostly throws the hand away. Standing "
        "keeps it alive."
    ),
    Why.SOFT_IS_ENOUGH: N_(
        "Against %(up)s, %(total)s is good enough. %(Worse)s spoils it more than it improves it, "
        "and standing keeps it."
    ),
    Why.SAME_CARD_MORE_STAKE: N_(
        "From %(total)s, one card beats %(up)s more often than it loses. Hitting takes that card "
        "too, but doubling is paid twice as much."
    ),
    Why.FREE_CARD_MORE_STAKE: N_(
        "Standing on %(total)s wins only if the dealer busts. One card can't bust you and may "
        "help, and doubling is paid twice as much."
    ),
    Why.SOFT_WORTH_MORE_STAKE: N_(
        "Standing on %(total)s wins only one stake from a dealer with %(up)s, a weak card. "
        "Doubling can't bust you, and plays for two."
    ),
    Why.NO_STAKE_ON_A_LOSER: N_(
        "Against %(up)s, %(total)s loses more than it wins, so doubling only loses more. Hitting "
        "takes the same card for no more stake."
    ),
    Why.MAY_NEED_MORE_CARDS: N_(
        "Doubling gets only one card, however poor. Against %(up)s, hitting and being free to hit "
        "again is worth more than a bigger stake."
    ),
    Why.UNCHECKED_BLACKJACK: N_(
        "The dealer's second card comes last here, so %(up)s may still become a blackjack. "
        "%(Worse)s risks two bets, and hitting only one."
    ),
    Why.ACES_APART: N_(
        "%(Worse)s plays two aces as a poor 12. Splitting starts two hands on 11, the best start "
        "there is."
    ),
    Why.ESCAPE_SIXTEEN: N_(
        "%(Worse)s leaves you playing 16, the worst hand there is. Splitting starts afresh from "
        "8, twice."
    ),
    Why.TWO_STAKES_ON_A_WEAK_DEALER: N_(
        "With %(up)s the dealer often busts. Splitting gives you two hands to win with, which is "
        "worth more than %(worse)s on %(total)s."
    ),
    Why.BETTER_APART: N_(
        "%(Worse)s on %(total)s does poorly against %(up)s. Splitting starts two hands on "
        "%(half)s, which do better."
    ),
    Why.KEEP_A_GOOD_HAND: N_(
        "You have %(total)s already, and %(better)s keeps it. Splitting trades it for two hands "
        "that will probably be worse."
    ),
    Why.KEEP_A_GOOD_START: N_(
        "Together they make %(total)s, a good start for %(better)s. Splitting leaves two poor "
        "hands of %(half)s."
    ),
    Why.TWO_WEAK_HANDS: N_(
        "Against %(up)s, splitting pays a second stake for two weak hands of %(half)s. %(Better)s "
        "risks only one."
    ),
    Why.HALF_IS_LESS: N_(
        "Against %(up)s, %(total)s loses so often that %(worse)s costs more than half your bet on "
        "average. Surrendering costs just half."
    ),
    Why.HALF_IS_TOO_MUCH: N_(
        "Surrendering always loses half your bet. %(Better)s on %(total)s wins often enough "
        "against %(up)s to do better than that."
    ),
    Why.TOO_FEW_TENS: N_(
        "%(Worse)s is a bet that the dealer's other card is worth ten. That needs a third of the "
        "cards to be, and %(tens)s are, so %(better)s pays more."
    ),
    Why.ENOUGH_TENS: N_(
        "More than one in three of the unseen cards is worth ten, so for once %(better)s beats "
        "%(worse)s."
    ),
}


def reason(rules: Rules, position: Position, grade: Grade, made: Move | None = None) -> str:
    """The judge's move beside the one made or, if that was no worse, beside the next best."""
    worse = (
        made
        if made and grade.values[made] < grade.values[grade.advised]
        else runner_up(position, grade)
    )
    if not worse:
        if rules.has_blackjack and position.hand.is_blackjack:
            return _("A blackjack stands by itself, and wins unless the dealer has one too.")
        return _("A hand of 21 stands by itself.")
    moves = {
        "better": doing(grade.advised, rules, position.hand),
        "worse": doing(worse, rules, position.hand),
    }
    sentence = _(
        SENTENCES[why(rules, position, grade, worse)],
        total=total(position.hand),
        half=position.hand[0].pips,
        up=a_rank(position.up),
        tens=percent(ten_share(position), 1),
        usual=word(grade.usual or ""),
        **moves,
        **{name.title(): sentence_case(text) for name, text in moves.items()},
    )
    lead = grade.values[grade.advised] - grade.values[worse]
    if lead < 0:
        return _("The general rule: %(reason)s", reason=sentence)
    return sentence + " " + _("It is a near-tie.") if lead < NEAR_TIE else sentence

"""Plays a scenario through the model, and checks each card that it deals against the line."""

from collections import Counter

from game.model import dealing
from game.model import events as ev
from game.model.cards import DECK, Card
from game.model.croupier import Croupier
from game.model.errors import BlackjackError, IllegalMove, InvalidInput
from game.model.hands import total_of
from game.model.legality import insurance_stake, legal_moves
from game.model.limits import bet_refusal
from game.model.money import short_dollars
from game.model.moves import HIT, STAND, Move
from game.model.phase import BETTING, INSURANCE, PLAYING, SURRENDER
from game.model.shoe import Shoe
from game.model.spots import Seat, Spots, enough_for
from game.scenario.bets import write_bets
from game.scenario.records import Fault, Item, Played, Scenario, SidedCard
from game.text.narration import up_card_name

_MOST_ITEMS_LISTED = 5
_ANSWERS = {SURRENDER: (Move.SURRENDER, Move.DECLINE), INSURANCE: (Move.INSURE, Move.DECLINE)}


def play_scenario(scenario: Scenario) -> Played | Fault:
    """Play a scenario to its end, or as far as its card line fits the round."""
    bankroll = max(scenario.rules.bankroll, enough_for(scenario.spots))
    script = _Script(scenario)
    croupier = Croupier(scenario.rules, bankroll, script, script.events)
    try:
        moves = _play(croupier, scenario.spots, script)
    except BlackjackError as error:
        events = tuple(script.events)
        return Fault(scenario.id, scenario.title, scenario.line, str(error), bankroll, events)
    dealt, events = tuple(script.dealt), tuple(script.events)
    warnings = tuple(script.warnings() + _surplus_copies(dealt, scenario.rules.decks))
    return Played(scenario, bankroll, dealt, moves, events, croupier.bankroll - bankroll, warnings)


def _play(croupier: Croupier, spots: Spots, script: "_Script") -> tuple[Move, ...]:
    """Play the round, and return the moves that were made."""
    if croupier.rules.game.left_out:
        script.check_the_cards()
    refusal = bet_refusal(croupier, spots)
    if refusal:
        raise IllegalMove(_outside_the_limits(spots, refusal))
    croupier.deal(spots)
    moves = []
    while croupier.phase is not BETTING:
        move = script.decide(croupier)
        try:
            croupier.play(move)
        except IllegalMove as error:
            raise _forbidden(move, str(error), legal_moves(croupier)) from None
        moves.append(move)
    return tuple(moves)


class _Script:
    """The items of a card line, used up as the round asks for moves and cards."""

    def __init__(self, scenario: Scenario) -> None:
        self._rules = scenario.rules
        self._unused = list(scenario.items[::-1])  # the next item is last
        if self._rules.insurance and not _can_insure(scenario.spots):
            self._unused = [item for item in self._unused if item is not Move.INSURE]
        self._warnings: list[str] = []
        self.dealt: list[Card] = []
        self.events: list[ev.Event] = []

    def check_the_cards(self) -> None:
        """Raise InvalidInput if the line has a card that the game's deck lacks."""
        for item in reversed(self._unused):
            refusal = isinstance(item, SidedCard) and self._rules.game.card_refusal(item.card)
            if refusal:
                raise InvalidInput(f"{item} cannot be dealt: {refusal}")

    def decide(self, croupier: Croupier) -> Move:
        """Return the move that the next item makes. A card stays, to be dealt."""
        item = self._unused[-1] if self._unused else None
        if croupier.phase is not PLAYING and item not in _ANSWERS[croupier.phase]:
            return Move.DECLINE
        if item is None:
            return STAND
        if isinstance(item, SidedCard):
            return STAND if item.for_dealer else HIT
        if item is not HIT:
            self._unused.pop()
        elif self._hit_is_the_dealers(croupier):
            return STAND
        return item

    def _hit_is_the_dealers(self, croupier: Croupier) -> bool:
        """Say whether `hit` comes before a card that the dealer would draw after a stand."""
        following = self._unused[-2] if len(self._unused) > 1 else None
        if not isinstance(following, SidedCard) or not following.for_dealer:
            return False
        if not _dealer_would_hit(croupier):
            return False
        warning = (
            f"hit before {following} was read as the dealer's; write stand before it to say so"
        )
        if warning not in self._warnings:
            self._warnings.append(warning)
        return True

    def draw(self, *, for_dealer: bool, hit: bool) -> Card:
        """Use up the next card. Raises InvalidInput if the line has something else there."""
        item = self._take()
        while item is STAND:
            item = self._take()
        if item is HIT and hit:
            item = self._take()
        if not isinstance(item, SidedCard) or item.for_dealer != for_dealer:
            raise InvalidInput(_mismatch(item, self._expected(for_dealer, hit), self.events))
        self.dealt.append(item.card)
        return item.card

    def _take(self) -> Item | None:
        return self._unused.pop() if self._unused else None

    def _expected(self, for_dealer: bool, hit: bool) -> str:
        kind = "hit card" if hit else "next card"
        if not for_dealer:
            return f"expected the player's {kind} (a p card)"
        has_up_card = any(isinstance(event, ev.DealerDealt) for event in self.events)
        if has_up_card and self._rules.peeks and not (hit or self._rules.game.shows_both):
            kind = "hole card"
        return f"expected the dealer's {kind} (a d card)"

    def warnings(self) -> list[str]:
        """List what was odd about the line, once the round is over."""
        if not self._unused:
            return self._warnings
        left = [item for item in reversed(self._unused) if item is not STAND]
        if not left:
            return self._warnings
        listed = ", ".join(map(str, left[:_MOST_ITEMS_LISTED]))
        more = len(left) - _MOST_ITEMS_LISTED
        rest = f" and {more} more" if more > 0 else ""
        return [*self._warnings, f"left over after the round ended: {listed}{rest}"]


def _can_insure(spots: Spots) -> bool:
    return any(insurance_stake(spot.bet) for spot in spots)


def _dealer_would_hit(croupier: Croupier) -> bool:
    """Say whether the next card would be the dealer's hit, if every hand stood from here on."""
    state = croupier.frozen(Shoe(DECK))  # any cards will do
    while state.is_open:
        state, events = dealing.play(state, STAND)
        for event in events:
            if isinstance(event, ev.PlayerDealt | ev.DealerDealt):
                return isinstance(event, ev.DealerDealt) and event.hit
    return False


def _outside_the_limits(spots: Spots, refusal: str) -> str:
    if len(spots) == 1 and not spots[0].side_bets:
        return f"the bet {short_dollars(spots[0].bet)} is outside the table's limits. {refusal}"
    return f"the bets {write_bets(spots)} are outside the table's limits. {refusal}"


def _forbidden(move: Move, reason: str, legal: tuple[Move, ...]) -> IllegalMove:
    if move is Move.DECLINE:
        reason = "no question is open"
    expected = " or ".join(legal)
    return IllegalMove(f"{move} is not allowed here ({reason.lower()}); expected {expected}")


def _mismatch(found: Item | None, expected: str, so_far: list[ev.Event]) -> str:
    if found is None:
        return f"too few cards{_totals(so_far)}; {expected}"
    if isinstance(found, SidedCard):
        return f"{found} is for the wrong side; {expected}"
    return f"{found} is not allowed here; {expected}"


def _totals(events: list[ev.Event]) -> str:
    """What each side holds so far, in brackets."""
    spots: dict[Seat, list[list[Card]]] = {}
    dealer: list[Card] = []
    for event in events:
        if isinstance(event, ev.PlayerDealt):
            spots.setdefault(event.seat, [[]])[event.hand].append(event.card)
        elif isinstance(event, ev.Split):
            hands = spots[event.seat]
            hands.insert(event.hand + 1, [hands[event.hand].pop()])
        elif isinstance(event, ev.DealerDealt | ev.HoleRevealed):
            dealer.append(event.card)
    if not spots:
        return ""
    player = " and ".join(str(total_of(hand)) for hands in spots.values() for hand in hands)
    if not dealer:
        return f" (the player has {player}, and the dealer has no card)"
    if len(dealer) == 1:
        return f" (the player has {player}, and the dealer shows {up_card_name(total_of(dealer))})"
    return f" (the player has {player}, and the dealer has {total_of(dealer)})"


def _surplus_copies(cards: tuple[Card, ...], decks: int) -> list[str]:
    if len(set(cards)) == len(cards):
        return []
    return [
        f"{copies} copies of {card} are dealt, but the shoe holds {decks}"
        for card, copies in Counter(cards).items()
        if copies > decks
    ]

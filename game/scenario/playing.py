"""Plays a scenario through the model, and checks each card that it deals against the line."""

from collections import Counter

from game.model import dealing
from game.model import events as ev
from game.model.cards import DECK, Card
from game.model.errors import BlackjackError, IllegalMove, InvalidInput
from game.model.hands import total_of
from game.model.legality import insurance_stake, legal_moves
from game.model.money import Cents, short_dollars
from game.model.moves import Move
from game.model.phase import Phase
from game.model.round import Round
from game.model.shoe import Shoe
from game.model.spots import Seat, Spots, enough_for
from game.scenario.bets import write_bets
from game.scenario.records import Fault, Item, Played, Scenario, Side, SidedCard
from game.text.narration import up_card_name

_MOST_ITEMS_LISTED = 5
_MOVES = {move.value: move for move in Move}
_ANSWERS = {
    Phase.SURRENDER: (Move.SURRENDER, Move.DECLINE),
    Phase.INSURANCE: (Move.INSURE, Move.DECLINE),
}
_RECEIVERS: dict[type[ev.Event], Side] = {
    ev.PlayerDealt: Side.PLAYER,
    ev.DealerDealt: Side.DEALER,
    ev.HoleDealt: Side.DEALER,
}


def play_scenario(scenario: Scenario) -> Played | Fault:
    items = scenario.items
    if scenario.rules.insurance and not any(insurance_stake(s.bet) for s in scenario.spots):
        items = tuple(item for item in items if item != Move.INSURE)  # there is nothing to insure
    script = _Script(items)
    bankroll = max(scenario.rules.bankroll, enough_for(scenario.spots))
    try:
        return _play(scenario, script, bankroll)
    except BlackjackError as error:
        return Fault(
            scenario.id, scenario.title, scenario.line, str(error), bankroll, script.events
        )


def _play(scenario: Scenario, script: "_Script", bankroll: Cents) -> Played:
    rules, spots = scenario.rules, scenario.spots
    cards = tuple([item.card for item in scenario.items if isinstance(item, SidedCard)])
    # The filler lets the model finish its step; the script then finds the line too short.
    state = Round(rules, Shoe(cards + DECK), bankroll)
    try:
        state, events = dealing.deal(state, spots)
    except IllegalMove as error:
        raise IllegalMove(f"{_the_bets(spots)} outside the table's limits. {error}") from None
    script.follow(events)
    moves = []
    while state.is_open:
        move = script.decide(state)
        try:
            state, events = dealing.play(state, move)
        except IllegalMove as error:
            raise _forbidden(move, str(error), state) from None
        script.follow(events)
        moves.append(move)

    dealt = cards[: state.shoe.position]
    warnings = tuple(script.warnings() + _surplus_copies(dealt, rules.decks))
    net = state.bankroll - bankroll
    return Played(scenario, bankroll, dealt, tuple(moves), script.events, net, warnings)


class _Script:
    """The items of a card line, used up as the round asks for moves and cards."""

    def __init__(self, items: tuple[Item, ...]) -> None:
        self._unused = list(reversed(items))  # the next item is last
        self._warnings: list[str] = []
        self.events: ev.Events = ()  # those that matched the line

    def decide(self, state: Round) -> Move:
        """The move that the next item makes. A card stays, to be dealt."""
        unused = self._unused
        item = unused[-1] if unused else None
        if state.phase is not Phase.PLAYING and item not in _ANSWERS[state.phase]:
            return Move.DECLINE
        if item is None:
            return Move.STAND
        if isinstance(item, SidedCard):
            if item.side is Side.DEALER:
                return Move.STAND
            return Move.HIT
        move = _MOVES[item]
        if move is not Move.HIT:
            unused.pop()
        elif self._hit_is_the_dealers(state):
            return Move.STAND
        return move

    def _hit_is_the_dealers(self, state: Round) -> bool:
        """Whether `hit` comes before a dealer's card that a stand would have the dealer draw."""
        following = self._unused[-2] if len(self._unused) > 1 else None
        if not isinstance(following, SidedCard) or following.side is not Side.DEALER:
            return False
        draws: list[ev.Event] = []
        while state.is_open and not draws:  # later spots would stand too
            state, events = dealing.play(state, Move.STAND)
            draws = [event for event in events if type(event) in _RECEIVERS]
        if not draws or not _is_hit(draws[0]):
            return False
        warning = (
            f"hit before {following} was read as the dealer's; write stand before it to say so"
        )
        if warning not in self._warnings:
            self._warnings.append(warning)
        return True

    def follow(self, events: ev.Events) -> None:
        """Use up one card for each that was dealt. Raises if the line says otherwise."""
        unused = self._unused
        for place, event in enumerate(events):
            if type(event) not in _RECEIVERS:
                continue
            side = _RECEIVERS[type(event)]
            item = unused.pop() if unused else None
            if isinstance(item, str):
                item = self._skip_words(item, event)
            if not isinstance(item, SidedCard) or item.side is not side:
                self.events += events[:place]
                raise InvalidInput(_mismatch(item, side, event, self.events))
        self.events += events

    def _skip_words(self, word: str, event: ev.Event) -> Item | None:
        """The item after any idle `stand`, and after the `hit` that may announce this card."""
        item: Item | None = word
        while item == Move.STAND:
            item = self._take()
        return self._take() if item == Move.HIT and _is_hit(event) else item

    def _take(self) -> Item | None:
        return self._unused.pop() if self._unused else None

    def warnings(self) -> list[str]:
        if not self._unused:
            return self._warnings
        left = [item for item in reversed(self._unused) if item != Move.STAND]
        if not left:
            return self._warnings
        listed = ", ".join(map(str, left[:_MOST_ITEMS_LISTED]))
        more = len(left) - _MOST_ITEMS_LISTED
        rest = f" and {more} more" if more > 0 else ""
        return [*self._warnings, f"left over after the round ended: {listed}{rest}"]


def _the_bets(spots: Spots) -> str:
    if len(spots) == 1 and not spots[0].side_bets:
        return f"the bet {short_dollars(spots[0].bet)} is"
    return f"the bets {write_bets(spots)} are"


def _forbidden(move: Move, reason: str, state: Round) -> IllegalMove:
    if move is Move.DECLINE:
        reason = "no question is open"
    legal = " or ".join(legal_moves(state))
    return IllegalMove(f"{move} is not allowed here ({reason.lower()}); expected {legal}")


def _is_hit(event: ev.Event) -> bool:
    if isinstance(event, ev.PlayerDealt):
        return event.move is Move.HIT
    return isinstance(event, ev.DealerDealt) and event.hit


def _mismatch(found: Item | None, side: Side, event: ev.Event, so_far: ev.Events) -> str:
    kind = "hit card" if _is_hit(event) else "next card"
    if isinstance(event, ev.HoleDealt):
        kind = "hole card"
    expected = f"expected the {side.name.lower()}'s {kind} (a {side} card)"
    if found is None:
        return f"too few cards{_totals(so_far)}; {expected}"
    if isinstance(found, SidedCard):
        return f"{found} is for the wrong side; {expected}"
    return f"{found} is not allowed here; {expected}"


def _totals(events: ev.Events) -> str:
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
    if len(dealer) < 2:
        theirs = f"shows {up_card_name(total_of(dealer))}" if dealer else "has no card"
    else:
        theirs = f"has {total_of(dealer)}"
    return f" (the player has {player}, and the dealer {theirs})"


def _surplus_copies(cards: tuple[Card, ...], decks: int) -> list[str]:
    if len(set(cards)) == len(cards):
        return []
    return [
        f"{copies} copies of {card} are dealt, but the shoe holds {decks}"
        for card, copies in Counter(cards).items()
        if copies > decks
    ]

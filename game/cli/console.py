"""The game in a terminal."""

import io
import sys
from contextlib import suppress

from game.model import Card, InvalidInput, Move, Table, variant_words
from game.model import events as ev
from game.model.hands import Hand, total_of
from game.model.legality import is_free
from game.model.limits import bet_refusal
from game.model.money import Cents, dollars, parse_money, short_dollars
from game.model.outcomes import Outcome
from game.model.phase import Phase
from game.model.rule import either
from game.model.side_bets import SIDE_BETS
from game.model.spots import Seat, Spots, alone
from game.printer import Printer
from game.scenario.bets import parse_bets
from game.text.narration import loses_only_tokens, narrate
from game.text.rules import LETTERS
from game.text.seats import hand_name, pay_table

_KEYS = {move: letter.lower() for move, letter in LETTERS.items()}
_ANSWERS = {answer: move for move, key in _KEYS.items() for answer in (key, move.value)}
_NARRATED = ev.Shuffled | ev.DiscardsShuffled | ev.SideBetSettled
_TO_BE_EXPLAINED = (Outcome.TWENTY_ONE, Outcome.RESCUE, Outcome.DEALER_PUSH, Outcome.TIE_LOST)
_HOW_TO_BET = "Add side bets like this: 100 pairs=5 21+3=5. A / starts another spot."


def play(table: Table) -> None:
    """Play on stdin and stdout until the player leaves or the money runs out."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        # Bytes that are no text are then a wrong answer like any other.
        with suppress(io.UnsupportedOperation):
            sys.stdin.reconfigure(errors="replace")
    stdout = Printer(sys.stdout)
    try:
        _Game(table, stdout).play()
    except (EOFError, KeyboardInterrupt):
        if sys.stdout and sys.stdout.isatty():
            stdout.print("")  # so that the shell's prompt starts a line
    stdout.finish()


class _Game:
    def __init__(self, table: Table, stdout: Printer) -> None:
        self._table = table
        self._stdout = stdout
        self._say = stdout.print
        rules = table.view.rules
        has_wagers = rules.insurance or rules.side_bets
        # The text of a hit-and-stand table is fixed to the byte, so it gets no extras.
        self._is_plain = rules.moves == (Move.HIT, Move.STAND) and not has_wagers
        self._events: ev.Events = ()  # of this round

    def play(self) -> None:
        self._say(f"Money: {dollars(self._table.view.bankroll)}")
        for sentence in variant_words.sentences(self._table.view.rules):
            self._say(sentence.replace("’", "'"))
        if self._table.view.rules.side_bets:
            self._say("\n".join([_HOW_TO_BET, *map(pay_table, SIDE_BETS)]))
        while True:
            self._play_round()
            view = self._table.view
            self._say(f"\nMoney: {dollars(view.bankroll)}")
            if view.game_over:
                self._say(f"Game over: the minimum bet is {short_dollars(view.rules.min_bet)}")
                return
            if not self._agrees("Play again (y/n): "):
                return

    def _play_round(self) -> None:
        self._say("")
        self._events = ()
        self._note(self._table.deal(self._ask_bet()))
        while self._table.view.moves:
            self._show_table()
            self._note(self._table.play(self._ask_move()))
        self._show_table()
        self._show_result()

    def _note(self, events: ev.Events) -> None:
        self._events += events
        for event in events:
            if isinstance(event, ev.StackedCardRefused):
                self._stdout.flush()
                Printer(sys.stderr).print(narrate(event))
            elif _is_news(event) and not self._is_plain:
                self._say(narrate(event))

    def _ask(self, prompt: str) -> str:
        """Ask for a line. Raises EOFError once nobody is typing, or nobody is reading."""
        self._stdout.write(prompt)
        self._stdout.flush()
        try:
            answer = sys.stdin.readline() if sys.stdin and self._stdout.is_open else ""
        except (OSError, UnicodeError):
            raise EOFError from None
        if not answer:
            raise EOFError
        return answer

    def _agrees(self, prompt: str) -> bool:
        return self._ask(prompt).startswith(("y", "Y"))

    def _ask_bet(self) -> Spots:
        while True:
            text = self._ask("Bet: $").strip()
            is_several = not self._is_plain and ("/" in text or "=" in text)
            try:
                spots = parse_bets(text, parse_money) if is_several else alone(parse_money(text))
                refusal = bet_refusal(self._table.view, spots)
                if not refusal:
                    return spots
            except InvalidInput as error:
                refusal = str(error).capitalize() if is_several else None
            self._say("Invalid bet")
            if refusal and not self._is_plain:
                self._say(refusal)

    def _ask_move(self) -> Move:
        view = self._table.view
        if self._is_plain:
            return Move.HIT if self._agrees("Hit? (y/n): ") else Move.STAND
        if view.phase is Phase.SURRENDER:
            return Move.SURRENDER if self._agrees("Surrender? (y/n): ") else Move.DECLINE
        if view.phase is Phase.INSURANCE:
            return self._ask_insurance()
        hand = view.hands[view.turn]
        names = (f"{m} (free)" if is_free(view.rules, hand, m) else m for m in view.moves)
        words = "Stand, or surrender to rescue the double" if hand.doubled else either(list(names))
        keys = "/".join(_KEYS[move] for move in view.moves)
        while True:
            move = _ANSWERS.get(self._ask(f"{words.capitalize()}? ({keys}): ").strip().lower())
            if move and move in view.moves:
                return move
            self._say((move and view.move_refusal(move)) or "Invalid move")

    def _ask_insurance(self) -> Move:
        refusal = self._table.view.move_refusal(Move.INSURE)
        if refusal:
            self._say(refusal)
            return Move.DECLINE
        *_, offer = (event for event in self._events if isinstance(event, ev.InsuranceOffered))
        question = "Even money" if offer.even_money else f"Insurance for {dollars(offer.stake)}"
        return Move.INSURE if self._agrees(f"{question}? (y/n): ") else Move.DECLINE

    def _show_table(self) -> None:
        view = self._table.view
        is_one_card = view.is_open and len(view.dealer) == 1
        dealer = view.dealer[0] if is_one_card else _with_total(view.dealer)
        self._say(f"\nDealer: {dealer}")
        if len(view.hands) == len(view.spots) == 1:
            self._say(f"Player: {_with_total(view.hands[0].cards)}")
        else:
            self._show_hands()
        for event in self._events:
            if isinstance(event, ev.InsuranceSettled):
                self._say(f"{_insurance_name(event.seat)}: {_signed(event.net)}")

    def _show_hands(self) -> None:
        view = self._table.view
        notes = {(e.seat, e.hand): f": {_fate(e)}" for e in self._settled_hands()}
        if view.is_open:
            notes[view.spot.seat, view.turn] = " <- to play"
        for spot in view.spots:
            for index, hand in enumerate(spot.hands):
                name = hand_name(spot.seat, index if hand.split else None)
                cards, note = _with_total(hand.cards), notes.get((spot.seat, index), "")
                self._say(f"{name}: {cards} for {_stakes(hand)}{note}")

    def _show_result(self) -> None:
        (net,) = (event.net for event in self._events if isinstance(event, ev.RoundSettled))
        natural = net > 0 and all(e.outcome is Outcome.NATURAL for e in self._settled_hands())
        for event in self._settled_hands():
            if event.outcome in _TO_BE_EXPLAINED:
                self._say(narrate(event))
        self._say(f"Result: {'blackjack' if natural else _verdict(net)}")
        if not self._is_plain:
            self._say(f"Net: {_signed(net)}")

    def _settled_hands(self) -> list[ev.HandSettled]:
        return [event for event in self._events if isinstance(event, ev.HandSettled)]


def _is_news(event: ev.Event) -> bool:
    """Whether the table as it is printed would not show this."""
    is_token = isinstance(event, ev.Doubled | ev.Split) and event.free > 0
    return is_token or isinstance(event, _NARRATED)


def _stakes(hand: Hand) -> str:
    tokens = f"{dollars(hand.free)} free" if hand.free else ""
    return " and ".join(filter(None, (dollars(hand.stake) if hand.stake else "", tokens)))


def _insurance_name(seat: Seat) -> str:
    return f"Spot {seat.number}, insurance" if seat.number else "Insurance"


def _with_total(cards: tuple[Card, ...]) -> str:
    return f"{' '.join(map(str, cards))} ({total_of(cards).points})"


def _fate(hand: ev.HandSettled) -> str:
    if hand.outcome is Outcome.RETURNED:
        return "returned"
    if loses_only_tokens(hand):
        return "loss of the token only"
    if 0 < -hand.net < hand.stake:
        how = "surrendered" if hand.outcome is Outcome.SURRENDER else "the double is returned"
        return f"loss of {dollars(-hand.net)} ({how})"
    return _verdict(hand.net)


def _verdict(net: Cents) -> str:
    return "win" if net > 0 else "loss" if net < 0 else "push"


def _signed(amount: Cents) -> str:
    return f"+{dollars(amount)}" if amount > 0 else dollars(amount)

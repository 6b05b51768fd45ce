"""Whole transcripts, with what the player types between « and »."""

import io
import os
import re
import signal
import subprocess
import sys
from textwrap import dedent

import pytest

from game.__main__ import main
from tests.scenario.texts import ROOT

# -S hides every installed package, pygame included.
CONSOLE = [sys.executable, "-S", "-m", "game", "console"]
OPENING = b"Money: $1,000.00\n\nBet: $"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")


class Keyboard(io.StringIO):
    def readline(self):
        line = super().readline()
        print(f"«{line[:-1]}»" if line else "«EOF»")
        return line


@pytest.fixture
def check(monkeypatch, capsys):
    def check_transcript(options, cards, transcript, stderr=""):
        transcript = dedent(transcript).removeprefix("\n")
        typed = re.findall("«(?!EOF)(.*)»", transcript)
        monkeypatch.setattr(sys, "stdin", Keyboard("".join(f"{line}\n" for line in typed)))
        assert main(["console", "--cards", cards, *options.split()]) == 0
        assert capsys.readouterr() == (transcript, stderr)

    return check_transcript


def test_a_round_of_hit_and_stand(check):
    transcript = """
        Money: $1,000.00

        Bet: $«hamster»
        Invalid bet
        Bet: $«10»

        Dealer: 4D
        Player: 4S 7H (11)
        Hit? (y/n): «y»

        Dealer: 4D
        Player: 4S 7H 8C (19)
        Hit? (y/n): «n»

        Dealer: 4D KC 3S (17)
        Player: 4S 7H 8C (19)
        Result: win

        Money: $1,010.00
        Play again (y/n): «n»
        """
    check("", "4S 4D 7H KC 8C 3S", transcript)


def test_naturals_21_and_the_end_of_the_money(check):
    transcript = """
        Money: $1,000.00

        Bet: $«$0.01»

        Dealer: 9H 2H (11)
        Player: AS KS (21)
        Result: blackjack

        Money: $1,000.01
        Play again (y/n): «Yes please»

        Bet: $«10»

        Dealer: AH KH (21)
        Player: AS KS (21)
        Result: push

        Money: $1,000.01
        Play again (y/n): «y»

        Bet: $«1,000.01»

        Dealer: KH
        Player: 5S 6S (11)
        Hit? (y/n): «Y»

        Dealer: KH 5H 6H (21)
        Player: 5S 6S 10S (21)
        Result: push

        Money: $1,000.01
        Play again (y/n): «y»

        Bet: $«1000.01»

        Dealer: KH AH (21)
        Player: 5S 6S (11)
        Result: loss

        Money: $0.00
        Game over: the minimum bet is $0.01
        """
    check("", "AS 9H KS 2H  AS AH KS KH  5S KH 6S 5H 10S 6H  5S KH 6S AH", transcript)


def test_the_house_table_has_the_same_text_and_announces_no_shuffle(check):
    transcript = """
        Money: $500.00

        Bet: $«4.99»
        Invalid bet
        Bet: $«5»

        Dealer: 2H
        Player: KS 6S (16)
        Hit? (y/n): «y»

        Dealer: 2H 3H (5)
        Player: KS 6S QS (26)
        Result: loss

        Money: $495.00
        Play again (y/n): «y»

        Bet: $«5»

        Dealer: KH
        Player: AS 6S (17)
        Hit? (y/n): «»

        Dealer: KH 7H (17)
        Player: AS 6S (17)
        Result: push

        Money: $495.00
        Play again (y/n): «EOF»
        """
    check("--table house", "KS 2H 6S 3H QS  AS KH 6S 7H", transcript)


@pytest.mark.parametrize("bet", ["", "0", "-5", "nan", "inf", "1e2", "0.001", "1000.01", "9" * 99])
def test_an_invalid_bet(bet, check):
    check("", "", f"Money: $1,000.00\n\nBet: $«{bet}»\nInvalid bet\nBet: $«EOF»\n")


def test_insurance_a_split_and_a_double(check):
    transcript = """
        Money: $500.00

        Bet: $«2»
        Invalid bet
        The minimum bet is $5
        Bet: $«10»

        Dealer: AS
        Player: 8H 8D (16)
        Insurance for $5.00? (y/n): «y»

        Dealer: AS
        Player: 8H 8D (16)
        Insurance: -$5.00
        Hit, stand, double, split or surrender? (h/s/d/p/r): «x»
        Invalid move
        Hit, stand, double, split or surrender? (h/s/d/p/r): «Split»

        Dealer: AS
        Hand 1: 8H 3C (11) for $10.00 <- to play
        Hand 2: 8D (8) for $10.00
        Insurance: -$5.00
        Hit, stand or double? (h/s/d): «r»
        You cannot surrender after a split
        Hit, stand or double? (h/s/d): «d»

        Dealer: AS
        Hand 1: 8H 3C 9S (20) for $20.00
        Hand 2: 8D 9H (17) for $10.00 <- to play
        Insurance: -$5.00
        Hit, stand or double? (h/s/d): «s»

        Dealer: AS 7C (18)
        Hand 1: 8H 3C 9S (20) for $20.00: win
        Hand 2: 8D 9H (17) for $10.00: loss
        Insurance: -$5.00
        Result: win
        Net: +$5.00

        Money: $505.00
        Play again (y/n): «n»
        """
    check("--table strip", "8H AS 8D 7C 3C 9S 9H", transcript)


def test_even_money_a_shuffle_and_a_surrender_with_nothing_to_spare(check):
    transcript = """
        Money: $500.00

        Bet: $«10»

        Dealer: AH
        Player: AS KS (21)
        Even money? (y/n): «y»

        Dealer: AH KH (21)
        Player: AS KS (21)
        Insurance: +$10.00
        Result: win
        Net: +$10.00

        Money: $510.00
        Play again (y/n): «y»

        Bet: $«510»
        Dealer SHUFFLES

        Dealer: AH
        Player: KS 6S (16)
        Insurance takes another $255, and you have $0.00

        Dealer: AH
        Player: KS 6S (16)
        Hit, stand or surrender? (h/s/r): «r»

        Dealer: AH 9H (20)
        Player: KS 6S (16)
        Result: loss
        Net: -$255.00

        Money: $255.00
        Play again (y/n): «n»
        """
    check("--table strip --rule penetration=0", "AS AH KS KH  KS AH 6S 9H", transcript)


def run(*options, typed=b"", stdout=subprocess.PIPE):
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8:strict"}
    done = subprocess.run(
        [*CONSOLE, *options],
        cwd=ROOT,
        env=environment,
        input=typed,
        stdout=stdout,
        stderr=subprocess.PIPE,
        timeout=60,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return (done.stdout or b"").replace(b"\r\n", b"\n")


def test_a_seed_repeats_a_game_with_nothing_installed():
    first, again, other = (run("--seed", seed, typed=b"1\ny\ny\ny\n" * 9) for seed in "112")
    assert first == again != other


@pytest.mark.parametrize("typed", [b"x\n", b"\xff\xfe\n"])
def test_any_bytes_are_an_invalid_bet_and_the_end_of_input_leaves_quietly(typed):
    assert run(typed=typed) == OPENING + b"Invalid bet\nBet: $"


@posix_only
def test_a_closed_pipe_leaves_quietly():
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    with os.fdopen(writing_end, "wb") as pipe:
        run(typed=b"10\n", stdout=pipe)


@posix_only
def test_ctrl_c_leaves_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)

    def heed_ctrl_c():  # a background job inherits it ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(CONSOLE, cwd=ROOT, preexec_fn=heed_ctrl_c, **pipes) as game:
        assert game.stdout.read(len(OPENING)) == OPENING
        game.send_signal(signal.SIGINT)
        assert (game.wait(60), game.stdout.read(), game.stderr.read()) == (0, b"", b"")


def test_side_bets_and_a_second_spot(check):
    check(
        "--table harbour",
        "10H 6S 7C 10S 5D 9H 10D",
        """
        Money: $1,000.00
        Add side bets like this: 100 pairs=5 21+3=5. A / starts another spot.
        Pairs pays, to 1: a pair of one suit 25, a pair of one colour 12, a red and black pair 6.
        21+3 pays, to 1: three of a kind in one suit 100, a straight flush 40, \
three of a kind 30, a straight 10, a flush 5.

        Bet: $«10 pairs=11»
        Invalid bet
        A side bet is at most its main bet, $10
        Bet: $«10 pairs=5 / 25»
        Spot 1: Pairs WINS $30 with a red and black pair

        Dealer: 7C
        Spot 1: 10H 10S (20) for $10.00 <- to play
        Spot 2: 6S 5D (11) for $25.00
        Hit, stand, double, split or surrender? (h/s/d/p/r): «s»

        Dealer: 7C
        Spot 1: 10H 10S (20) for $10.00
        Spot 2: 6S 5D (11) for $25.00 <- to play
        Hit, stand, double or surrender? (h/s/d/r): «d»

        Dealer: 7C 10D (17)
        Spot 1: 10H 10S (20) for $10.00: win
        Spot 2: 6S 5D 9H (20) for $50.00: win
        Result: win
        Net: +$90.00

        Money: $1,090.00
        Play again (y/n): «n»
        """,
    )


def test_the_early_surrender_question(check):
    check(
        "--table strip --rule surrender=early",
        "10H AC 6S KD",
        """
        Money: $500.00

        Bet: $«10»

        Dealer: AC
        Player: 10H 6S (16)
        Surrender? (y/n): «y»

        Dealer: AC KD (21)
        Player: 10H 6S (16)
        Result: loss
        Net: -$5.00

        Money: $495.00
        Play again (y/n): «n»
        """,
    )


def test_a_late_blackjack_says_what_each_hand_really_lost(monkeypatch, capsys):
    typed = "10/10/10/10\n25 / 10\np\nd\ns\nr\nn\n"
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    main(["console", "--table", "harbour", "--cards", "8S 10D KH 8D 6C 3C 10S 9D AS"])
    printed = capsys.readouterr().out
    assert "There are bets for 4 spots; expected at most 3" in printed
    assert (
        "Spot 1, hand 1: 8S 3C 10S (21) for $50.00: loss of $25.00 (the double is returned)\n"
        "Spot 1, hand 2: 8D 9D (17) for $25.00: returned\n"
        "Spot 2: 10D 6C (16) for $10.00: loss of $5.00 (surrendered)\n"
        "Result: loss\nNet: -$30.00\n"
    ) in printed

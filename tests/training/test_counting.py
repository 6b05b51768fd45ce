from game.training.counting import running_count

from game.model import parse_cards

HI_LO = {+1: "2S 3H 4D 5C 6S", 0: "7H 8D 9C", -1: "10S JH QD KC AS"}


def test_every_rank_has_its_hi_lo_tag():
    for tag, cards in HI_LO.items():
        for card in parse_cards(cards):
            assert running_count([card]) == tag, card

"""Blackjack values by plain recursion, written from the rules and sharing no code with the engine.

A shoe is the tuple of unseen counts. After a peek the hole card is one of them, but not the card
that would have made a natural, and each draw is weighted for that. A natural that takes only the
original bet is played the same way, since it makes no difference when it is found.
"""

from functools import cache

VALUES = range(1, 11)


def points(cards):
    hard = sum(cards)
    return hard + 10 if 1 in cards and hard <= 11 else hard


def less(shoe, *cards):
    left = list(shoe)
    for card in cards:
        left[card - 1] -= 1
    return tuple(left)


def add(cards, card):
    return tuple(sorted((*cards, card)))


class Plain:
    def __init__(self, rules, shoe=None):
        self.rules = rules
        self.shoe = shoe or (4 * rules.decks,) * 9 + (16 * rules.decks,)
        for method in ("dealer", "stand", "best", "split_play", "split_move"):
            setattr(self, method, cache(getattr(self, method)))

    def ruled_out(self, up):
        return {1: 10, 10: 1}.get(up) if self.rules.hole_card != "none" else None

    def draws(self, shoe, up):
        """The player's next card, its chance, and the shoe after it."""
        barred = self.ruled_out(up)
        holes = sum(shoe) - (shoe[barred - 1] if barred else 0)
        for card in VALUES:
            count = shoe[card - 1]
            if barred:
                chance = (count - (0 if card == barred else count / holes)) / (sum(shoe) - 1)
            else:
                chance = count / sum(shoe)
            if chance > 0:
                yield card, chance, less(shoe, card)

    def dealer(self, cards, shoe):
        """{ending: chance}, where 0 is a bust, 22 a Charlie and 23 a natural."""
        total = points(cards)
        if total > 21:
            return {0: 1}
        if len(cards) == 2 and total == 21:
            return {23: 1}
        if len(cards) == 5 and self.rules.charlie == "both":
            return {22: 1}
        if total > 17 or (total == 17 and not (self.rules.hits_soft_17 and sum(cards) == 7)):
            return {total: 1}
        barred = self.ruled_out(cards[0]) if len(cards) == 1 else None
        possible = [card for card in VALUES if shoe[card - 1] and card != barred]
        size, endings = sum(shoe[card - 1] for card in possible), {}
        for card in possible:
            for ending, chance in self.dealer(add(cards, card), less(shoe, card)).items():
                endings[ending] = endings.get(ending, 0) + chance * shoe[card - 1] / size
        return endings

    def ended(self, hand):
        if self.rules.charlie == "no":
            return points(hand) >= 21
        return points(hand) > 21 or len(hand) == 5

    def stand(self, hand, up, shoe):
        total = points(hand)
        if total > 21:
            return -1
        if len(hand) == 5 and self.rules.charlie != "no":
            return 1
        endings = self.dealer((up,), shoe).items()
        return sum(chance * ((total > ending) - (total < ending)) for ending, chance in endings)

    def hit(self, hand, up, shoe):
        return sum(
            p * self.best(add(hand, card), up, rest) for card, p, rest in self.draws(shoe, up)
        )

    def best(self, hand, up, shoe):
        stand = self.stand(hand, up, shoe)
        return stand if self.ended(hand) else max(stand, self.hit(hand, up, shoe))

    def may_double(self, hand):
        totals = {"no": (), "9-11": (9, 10, 11), "10-11": (10, 11)}.get(self.rules.double)
        return len(hand) == 2 and (totals is None or points(hand) in totals)

    def unsplit(self, hand, up, shoe, doubling=True):
        values = {"stand": self.stand(hand, up, shoe)}
        if not self.ended(hand):
            values["hit"] = self.hit(hand, up, shoe)
            if doubling and self.may_double(hand):
                draws = self.draws(shoe, up)
                values["double"] = 2 * sum(
                    p * self.stand(add(hand, c), up, rest) for c, p, rest in draws
                )
        return values

    def gives_up_early(self, up):
        return self.rules.surrender == "early" or (self.rules.surrender == "early-10" and up != 1)

    def values(self, hand, up):
        """At the first chance to move, which may come before a natural is ruled out."""
        values, is_early = self.played(hand, up), len(hand) == 2 and self.gives_up_early(up)
        if self.rules.hole_card == "obo" or is_early:
            values = {move: self.with_naturals(value, hand, up) for move, value in values.items()}
        return values | {"surrender": -0.5} if is_early else values

    def with_naturals(self, value, hand, up):
        shoe, barred = less(self.shoe, up, *hand), self.ruled_out(up)
        natural = shoe[barred - 1] / sum(shoe) if barred else 0
        return (1 - natural) * value - natural

    def played(self, hand, up, always=False):
        hand, shoe = tuple(sorted(hand)), less(self.shoe, up, *hand)
        values = self.unsplit(hand, up, shoe)
        if len(hand) == 2 and self.rules.surrender == "yes":
            values["surrender"] = -0.5
        if len(hand) == 2 and hand[0] == hand[1] and self.rules.max_hands > 1:
            values["split"] = self.split(hand[0], up, shoe, 2, self.rules.max_hands - 2, always)
        return values

    def split(self, pair, up, shoe, open_hands, spare, always=False):
        """Deals every hand in turn, card by card; the better of always and never resplitting."""
        spare *= pair != 1 or self.rules.resplit_aces
        return max(
            self.split_play(pair, up, shoe, (), (pair,), open_hands - 1, s)
            for s in {spare * always, spare}
        )

    def split_play(self, pair, up, shoe, done, hand, waiting, spare):
        def finish(hand, stake, shoe):
            charlie = len(hand) == 5 and self.rules.charlie != "no"
            fate = (
                "bust"
                if points(hand) > 21
                else "charlie"
                if charlie
                else str(max(points(hand), 16))
            )
            finished = tuple(sorted((*done, (fate, stake))))
            if waiting:
                return self.split_play(pair, up, shoe, finished, (pair,), waiting - 1, spare)
            sure = {"bust": -1, "charlie": 1}
            return sum(s * (sure.get(f) or self.stand((int(f),), up, shoe)) for f, s in finished)

        if hand == (pair, pair) and spare:
            return self.split_play(pair, up, shoe, done, (pair,), waiting + 1, spare - 1)
        move = "hit" if len(hand) == 1 else self.split_move(pair, hand, up)
        if move == "stand":
            return finish(hand, 1, shoe)
        if move == "double":
            return sum(
                p * finish(add(hand, card), 2, rest) for card, p, rest in self.draws(shoe, up)
            )
        return sum(
            p * self.split_play(pair, up, rest, done, add(hand, card), waiting, spare)
            for card, p, rest in self.draws(shoe, up)
        )

    def split_move(self, pair, hand, up):
        if (pair == 1 and not self.rules.hit_split_aces) or self.ended(hand):
            return "stand"
        doubling = self.rules.double_after_split and pair != 1
        values = self.unsplit(hand, up, less(self.shoe, up, *hand), doubling)
        return max(values, key=lambda move: round(values[move], 12))

    def edge(self):
        total = 0
        for up, up_chance, shoe in self.draws(self.shoe, None):
            for first, first_chance, after_first in self.draws(shoe, None):
                for second, second_chance, rest in self.draws(after_first, None):
                    natural = rest[{1: 9, 10: 0}[up]] / sum(rest) if up in (1, 10) else 0
                    if points((first, second)) == 21:
                        value = (1 - natural) * self.rules.blackjack[0] / self.rules.blackjack[1]
                    else:
                        value = max(self.played((first, second), up, always=True).values())
                        value = self.with_naturals(value, (first, second), up)
                    insured = max(natural - (1 - natural) / 2, 0) * self.rules.insurance * (up == 1)
                    if self.gives_up_early(up):  # before insurance, if the dealer is about to peek
                        value = max(value, -0.5 - insured * (self.rules.hole_card == "peek"))
                    total += up_chance * first_chance * second_chance * (value + insured)
        return -total

"""A puppet that also reads what the window draws."""

from game.model import Table, parse_cards
from puppet import FRAME, Puppet

DRAWN = []


def recording(draw_text):
    def record(canvas, words, *args, **options):
        box = draw_text(canvas, words, *args, **options)
        DRAWN.append((words, box))
        return box

    return record


class Player(Puppet):
    def __init__(self, cards="", *, size=(800, 500), seed=1):
        self.texts = []  # (words, box) of the last frame drawn
        super().__init__(Table(seed=seed, cards=parse_cards(cards)), size)

    @property
    def scene(self):
        return self.shell.screens[0].director.scene

    @property
    def words(self):
        return [words for words, _ in self.texts]

    @property
    def bankroll(self):
        return self.words[self.words.index("BANKROLL") + 1]

    def sees(self, fragment):
        return fragment in " ".join(self.words)

    def step(self, seconds=FRAME):
        DRAWN.clear()
        drawn = super().step(seconds)
        if drawn:
            self.texts = list(DRAWN)
        return drawn

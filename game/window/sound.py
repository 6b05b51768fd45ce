"""Plays the table's sounds, or nothing at all where there is no audio device."""

from enum import StrEnum
from functools import cached_property

import pygame

from game.asset_paths import asset_path
from game.window.silence import without_stderr


class Sound(StrEnum):
    SLIDE = "slide"
    FLIP = "flip"
    CHIPS = "chips"
    SHUFFLE = "shuffle"
    WIN = "win"
    FANFARE = "fanfare"
    JACKPOT = "jackpot"
    LOSS = "loss"
    PUSH = "push"


class Speaker:
    @cached_property
    def _sounds(self) -> dict[Sound, pygame.Sound]:
        try:
            with without_stderr():
                pygame.mixer.init(buffer=1024)
        except (pygame.error, NotImplementedError):
            return {}
        return {sound: pygame.Sound(asset_path(f"sounds/{sound}.wav")) for sound in Sound}

    def open(self) -> bool:
        """Start the audio device ahead of the first sound. False if there is none."""
        return bool(self._sounds)

    def play(self, sound: Sound, percent: int) -> None:
        if self.open():
            # Squared, because the ear hears ratios.
            self._sounds[sound].set_volume((percent / 100) ** 2)
            self._sounds[sound].play()

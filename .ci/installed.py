"""Checks that an installed copy has every asset, and plays a round with it."""

import os
from pathlib import Path


def main() -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    import pygame

    from game.__main__ import main as blackjack
    from game.asset_paths import asset_path

    originals = Path(__file__).resolve().parent.parent / "assets"
    assert "site-packages" in asset_path("").parts
    for original in originals.rglob("*.*"):
        copy = asset_path(str(original.relative_to(originals)))
        assert copy.read_bytes() == original.read_bytes()

    pygame.display.init()
    for key in (pygame.K_5, pygame.K_RETURN, pygame.K_s):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0, unicode=""))
    pygame.time.set_timer(pygame.QUIT, 1500)
    return blackjack(["--cards", "AS 9H KS 7H", "--narrate"])


if __name__ == "__main__":
    raise SystemExit(main())

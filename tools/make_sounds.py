"""Synthesises assets/sounds: filtered noise for cards, decaying tones for the rest."""

import struct
import wave
from collections.abc import Callable
from math import exp, pi, sin
from pathlib import Path
from random import Random

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 44_100

Samples = list[float]


def rustle(seconds: float, pitch: float, loudness: Callable[[float], float], seed: int) -> Samples:
    """Noise through a band-pass filter; `loudness` takes the share of the time that has passed."""
    source, count = Random(seed), int(seconds * RATE)
    tuning = 2 * sin(pi * pitch / RATE)
    low = band = 0.0
    samples = []
    for index in range(count):
        low += tuning * band
        band += tuning * (source.random() * 2 - 1 - low - 0.9 * band)
        samples.append(band * loudness(index / count))
    return samples


def tone(seconds: float, partials: dict[float, float], attack: float) -> Samples:
    """Frequencies with their strengths, dying away; higher ones die sooner."""
    lowest = min(partials)
    return [
        min(time / attack, 1)
        * (1 - time / seconds)
        * sum(
            strength * sin(2 * pi * pitch * time) * exp(-4 * time / seconds * pitch / lowest)
            for pitch, strength in partials.items()
        )
        for time in (index / RATE for index in range(int(seconds * RATE)))
    ]


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is a start in seconds, a gain and samples."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            mixed[index] += gain * sample
    return mixed


def snap(pitch: float, seed: int) -> Samples:
    return rustle(0.04, pitch, lambda t: min(t * 40, 1) * exp(-6 * t) * (1 - t), seed)


def swish(seconds: float, pitch: float, seed: int) -> Samples:
    return rustle(seconds, pitch, lambda t: sin(pi * t**0.6) ** 2, seed)


def chip(pitch: float) -> Samples:
    ring = tone(0.05, {pitch: 1, pitch * 1.52: 0.6, pitch * 2.3: 0.3}, 0.0004)
    return mix((0, 1, ring), (0, 0.7, snap(3800, int(pitch))))


def melody(semitones: list[int], gap: float, seconds: float) -> Samples:
    """Soft mallet notes, counted from the A above middle C."""
    pitches = [440 * 2 ** (semitone / 12) for semitone in semitones]
    notes = [tone(seconds, {pitch: 1, 2 * pitch: 0.2, 4 * pitch: 0.08}, 0.006) for pitch in pitches]
    return mix(*((index * gap, 1, note) for index, note in enumerate(notes)))


def sounds() -> dict[str, tuple[float, Samples]]:
    """Each sound's peak level and samples."""
    thud = tone(0.06, {170: 1, 260: 0.4}, 0.002)
    riffle = [(0.27 * (n / 18) ** 0.85, 0.5 + n / 36, snap(2000 + 60 * n, n)) for n in range(18)]
    rising = melody([-2, 3, 7, 10, 7, 10, 15], 0.085, 0.5)
    chord = [(0.62, 0.6, melody([semitone], 0, 1.1)) for semitone in (3, 10, 15, 19, 22)]
    shower = [(0.6 + 0.055 * n, 0.3 - n / 60, chip(2300 + n * 370 % 500)) for n in range(14)]
    return {
        "slide": (0.35, mix((0, 1, swish(0.17, 2600, 1)), (0.14, 0.12, thud))),
        "flip": (
            0.45,
            mix((0, 0.4, swish(0.1, 1500, 2)), (0.08, 1, snap(2200, 3)), (0.08, 0.3, thud)),
        ),
        "chips": (0.45, mix((0, 1, chip(2350)), (0.045, 0.6, chip(2700)), (0.08, 0.3, chip(2500)))),
        "shuffle": (0.35, mix(*riffle, (0.26, 0.5, swish(0.12, 1800, 4)))),
        "win": (0.5, melody([3, 7, 10], 0.08, 0.45)),
        "fanfare": (0.55, melody([3, 7, 10, 15, 19], 0.085, 0.6)),
        "jackpot": (0.58, mix((0, 1, rising), *chord, *shower)),
        "loss": (0.35, melody([-9, -14], 0.13, 0.4)),
        "push": (0.35, melody([-2, -2], 0.13, 0.25)),
    }


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (peak, samples) in sounds().items():
        gain = peak * 32767 / max(map(abs, samples))
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(struct.pack("<h", round(s * gain)) for s in samples))


if __name__ == "__main__":
    main()

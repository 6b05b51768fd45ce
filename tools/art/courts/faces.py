"""Faces from three angles."""

from enum import Enum, auto

from art.palette import BLUSH, INK, RED, SKIN, SKIN_SHADE, WHITE
from art.svg import both_sides, fill, line, oval, placed, shape, transformed


class View(Enum):
    FRONT = auto()
    TURNED = auto()
    PROFILE = auto()


class Look(Enum):
    BEARDED = auto()
    LADY = auto()
    YOUTH = auto()


BROW_TO_CHEEK = {
    View.FRONT: "M-21 -28C-22 -16 -22 -6 -21 3",
    View.TURNED: "M-19 -28C-21.5 -19 -22 -13 -20.6 -6C-20.4 -3 -21.6 1 -21 6",
    View.PROFILE: "M-16 -28C-19 -20 -20.5 -13 -19 -7.5C-20 -3 -24 3 -26 7Q-26 9.8 -20.3 10.6",
}
PROFILE_LIPS = "Q-20.2 13 -21.6 15.4L-19.6 17.4Q-21.4 19.4 -20 20.8Q-18 22 -18.4 25"
JAWS = {
    (View.FRONT, Look.BEARDED): "Q-18 14 -10 17Q-8 24 0 24Q8 24 10 17Q18 14 21 3",
    (View.FRONT, Look.LADY): "C-19 17 -8 29 0 29S19 17 21 3",
    (View.FRONT, Look.YOUTH): "C-20 19 -9 30.5 0 30.5S20 19 21 3",
    (View.TURNED, Look.BEARDED): "Q-20 14 -14 17Q-12 24 -5.5 24Q2 24 5 17Q16 14 21 0",
    (View.TURNED, Look.LADY): "C-20 15 -13 28 -6 29C3 29.5 18 20 21 4",
    (View.TURNED, Look.YOUTH): "C-20 16 -16 29.5 -7.5 30.5C3 31.5 19 23 21 6",
    (View.PROFILE, Look.BEARDED): "L-21.6 15.4L-20 22Q-12 24 -7 17Q8 14 12 -2H21",
    (View.PROFILE, Look.LADY): PROFILE_LIPS + "C-18 30 -12 30 -6 28C6 25 18 18 21 4",
    (View.PROFILE, Look.YOUTH): PROFILE_LIPS + "C-19.5 31 -12 32 -5 30C6 27 18 20 21 4",
}
MOUTH_X = {View.FRONT: 0, View.TURNED: -5.5, View.PROFILE: -19}


def neck() -> str:
    return shape(
        "M-10 14C-8 28 -9 33 -18 36Q-14 50 2 50Q18 50 20 35C14 32 13 26 15 10Z", SKIN
    ) + fill("M-8.6 20V31Q2 38 13.4 24V15Z", SKIN_SHADE)


def face(view: View, look: Look, iris: str) -> str:
    skin = shape(BROW_TO_CHEEK[view] + JAWS[view, look] + "L21 -28Z", SKIN, 1.1)
    features = {View.FRONT: _front, View.TURNED: _turned, View.PROFILE: _profile}[view]
    return skin + features(look, iris)


def _front(look: Look, iris: str) -> str:
    return (
        fill("M2 -7Q3 2 5 8L1 9Z", SKIN_SHADE)
        + both_sides(_cheek(12.5, 4.6, look), placed(_eye(look, iris, 0) + _brow(look), 9.8, -5))
        + line("M-3.4 -9Q-2 -3 -3 4M-4 6.4Q-5 9.2 -2.4 9Q0 11 2.4 9Q5 9.2 4 6.4", INK, 0.9)
        + placed(_mouth(look), 0, 17.5)
    )


def _turned(look: Look, iris: str) -> str:
    nose = (
        "M-8.6 -9C-6.6 -5 -8.4 1 -10.4 6.4Q-10.4 9 -6.8 9.4Q-4.6 8.2 -2.8 8.6"
        if look is Look.LADY
        else "M-8.6 -10C-6.6 -5 -9 1 -11.6 7Q-11.4 9.8 -6.8 10.2Q-4.4 8.6 -2.2 9.4Q0 8 -1.8 5.6"
    )
    far_eye = transformed("scale(-0.8 0.96)", _eye(look, iris, 1.2), _brow(look))
    return (
        fill("M-8 -6Q-9 2 -11.4 7L-13.4 6Q-11 1 -8 -6Z", SKIN_SHADE)
        + _cheek(7.5, 5.6, look)
        + _cheek(-17, 2.8, look)
        + placed(_eye(look, iris, -1.2) + _brow(look), 5, -5)
        + placed(far_eye, -14.2, -5)
        + line(nose)
        + placed(_mouth(look), MOUTH_X[View.TURNED], 17.5)
    )


def _profile(look: Look, iris: str) -> str:
    return (
        _cheek(-4, 5.8, look)
        + shape("M-14 -7Q-9 -8.4 -4 -4.2Q-9 -1.6 -13.4 -2.6Z", WHITE, 0.6)
        + fill(oval(-11.6, -4.8, 2, 2.5), iris)
        + fill(oval(-12, -4.8, 1.2, 1.6), INK)
        + fill("M-15.6 -7.2Q-9 -10.4 -2.6 -3.6Q-9 -7.6 -15.6 -6.4Z", INK)
        + fill("M-17.4 -12.2Q-9 -16.6 -1 -9.6Q-9 -13.4 -17 -10.6Z", INK)
        + fill("M-21.2 15.2Q-18 14.6 -13.4 17.6Q-16 20.6 -20 20.2L-19.4 17.4Z", RED)
        + line(
            "M-20.6 8.6Q-18 7.6 -16.4 8.8Q-14.4 7 -16.6 4.8M-19.6 17.4Q-15 18 -12.4 16.6", INK, 0.8
        )
    )


def _cheek(x: float, radius: float, look: Look) -> str:
    strength = 0.45 if look is Look.LADY else 0.22
    return "".join(
        fill(oval(x, 6.5, radius * size, 4.8 * size), BLUSH, strength) for size in (1, 0.75)
    )


def _eye(look: Look, iris: str, gaze: float) -> str:
    lid = "M-6 0.8C-3.4 -4.4 2.6 -4.6 6.8 0.4C2.4 -2.6 -2.6 -2.8 -6 0.8Z"
    if look is Look.LADY:
        lid = "M-6 0.8C-3.4 -4.6 2 -4.4 5 -1.6L7.8 -2.2L6 0.4C2.4 -2.6 -2.6 -2.8 -6 0.8Z"
    return (
        fill("M-6 0C-4 -6.6 4 -6.6 6.6 0Z", SKIN_SHADE)
        + shape("M-5.4 0.6C-3 -3.4 2.6 -3.6 5.8 0C2.6 3 -2 2.8 -5.4 0.6Z", WHITE, 0.55)
        + fill(oval(gaze, -0.3, 2.5), iris)
        + fill(oval(gaze, -0.4, 1.4), INK)
        + fill(lid, INK)
        + fill(oval(gaze + 0.8, -1, 0.5), WHITE)
    )


def _brow(look: Look) -> str:
    brows = {
        Look.BEARDED: "M-6.8 -4.6L-6.4 -7.4Q2 -11 8.4 -4.4Q1 -7.6 -6.8 -4.6Z",
        Look.LADY: "M-6.6 -5.2C-3 -9.6 4 -10 8 -5C3.6 -8.4 -2 -8 -6.6 -4.4Z",
        Look.YOUTH: "M-6.6 -6.6Q2 -11 8 -5Q1 -8.2 -6.8 -4.8Z",
    }
    return fill(brows[look], INK)


def _mouth(look: Look) -> str:
    if look is Look.LADY:
        lips = fill("M-5.6 -0.4Q-2 -3.6 0 -2Q2 -3.6 5.8 -0.4Q3 3.8 0 3.6Q-3 3.8 -5.6 -0.4Z", RED)
        return lips + line("M-6 -0.7Q0 1.4 6.2 -0.8", INK, 0.6)
    lips = fill("M-5.4 0Q-2 -2.2 0 -1.2Q2 -2.2 5.8 0Q0 5.6 -5.4 0Z", "#d9635c")
    chin = line("M-2.6 6.6Q0 5.6 2.6 6.6", INK, 0.6) if look is Look.YOUTH else ""
    return lips + line("M-6 -0.4Q0 1.2 6.6 -0.7", INK, 0.8) + chin

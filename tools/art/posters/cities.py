"""The posters of cities at night."""

from art.paint import box, disc, down, ellipse, glow, path, stroke
from art.posters.props import (
    CLUB,
    DIAMOND,
    HEART,
    SPADE,
    bearing,
    neon,
    night_stars,
    palm,
    spikes,
    symmetric,
    tower,
)
from art.svg import placed


def downtown() -> str:
    art = box(0, 0, 240, 240, down(0, 190, "#07333d", "#12707a", "#5cc0b0"))
    art += night_stars(2, 20, 70)
    beam = down(0, 170, ("#e6fff2", 0.06), ("#e6fff2", 0.4))
    art += symmetric(path("M74 170L6 0H44Z", beam))
    for x, top, width in ((0, 92, 24), (22, 116, 26), (194, 108, 22), (214, 80, 26)):
        art += tower(x, top, width, 220, "#0a434c", "#ffd98a")
    # A stepped picture palace with a blade sign.
    art += path("M44 220V98H62V76H82V54H100V34H140V54H158V76H178V98H196V220Z", "#0f5c63")
    art += path("M82 220V54H100V34H140V54H158V220Z", "#187a7c")
    art += symmetric(stroke("M44 98H62V76H82V54H100V34H120", "#e0b557", 2))
    art += symmetric(
        stroke("M53 106V140M68 86V140M76 86V140M88 64V140M95 64V140", "#e0b557", 1.2, opacity=0.7)
    )
    art += glow(120, 158, 112, "#ffd98a", 0.5) + path(spikes(120, 14, 11, 3, 4), "#ffe9ad")
    art += box(103, 24, 34, 114, "#072f36", 17, edge="#d6a644", width=6)
    art += "".join(disc(x, y, 1.7, "#fffbe6") for x in (103, 137) for y in range(42, 128, 8))
    art += "".join(disc(*bearing(120, 41, 17, turn), 1.7, "#fffbe6") for turn in range(-60, 61, 30))
    for i, suit in enumerate((SPADE, HEART, CLUB, DIAMOND)):
        art += placed(path(suit, "#ff9c7d" if i % 2 else "#fff1c4"), 120, 47 + 22 * i, 0.85)
    art += box(54, 172, 132, 46, down(172, 218, "#ffe9ad", "#dc9a3a"))
    art += "".join(box(x, 172, 7, 46, "#0a434c") for x in (52, 84, 149, 181))
    art += stroke(
        "M102 218V186H138V218M120 186V218M64 218V188H79V218M161 218V188H176V218", "#8a5a1c", 1.5
    )
    art += path("M28 144L120 131 212 144V177L120 172 28 177Z", "#c8963a")
    art += path("M35 151L120 140 205 151V168L120 163 35 168Z", "#fff6d9")
    art += symmetric(
        "".join(
            path(spikes(48 + 18 * i, 158.2 - 1.7 * i, 5.5, 2.4, 5), "#0f5c63") for i in range(4)
        )
    )
    art += placed(path(DIAMOND, "#b8392f"), 120, 152, 0.8)
    for i in range(12):
        art += symmetric(
            disc(32 + 8 * i, 147 - 1.05 * i, 1.8, "#fffdf0")
            + disc(32 + 8 * i, 173 - 0.45 * i, 1.8, "#fffdf0")
        )
    art += box(0, 218, 240, 22, "#083a42")
    art += path("M54 218H186L216 240H24Z", down(218, 240, ("#ffd98a", 0.6), ("#ffd98a", 0.05)))
    car = path("M-42 0Q-44-12-30-15Q-24-29-6-29Q8-29 14-17Q40-16 42-4V1H-42Z", "#05232a")
    car += path("M-23-16Q-19-25-9-25V-16ZM-6-25Q5-25 9-16H-6Z", "#ffe2a0")
    car += stroke("M-36-11H34", "#d6a644", 1)
    car += "".join(disc(x, 1, 7, "#03161b") + disc(x, 1, 3.5, "#ead9a8") for x in (-25, 26))
    return art + placed(car + disc(40, -9, 2, "#fffbe6"), 62, 229, 0.95)


def strip() -> str:
    dark = "#33091a"
    art = box(0, 0, 240, 240, down(0, 180, "#4c0c26", "#a51d3a", "#e4564a", "#ffb072"))
    art += night_stars(5, 16, 50)
    art += glow(138, 146, 90, "#ffd9a0", 0.5)
    art += disc(138, 146, 44, down(102, 180, "#ffedb8", "#ff9760"))
    art += path("M0 160L30 146 62 162 96 156 124 172 160 168 196 148 240 162V182H0Z", "#a02440")
    art += tower(166, 122, 18, 182, "#6d122f", "#ffc58f")
    art += tower(186, 100, 26, 182, "#560e29", "#ffc58f")
    art += tower(214, 130, 26, 182, "#6d122f", "#ffc58f")
    art += neon("M186 100H212M193 94H205", "#ff7d9c") + neon("M166 122H184", "#7fe6e0")
    art += box(0, 180, 240, 60, down(180, 240, "#5a1029", dark))
    art += path("M134 180H142L216 240H60Z", down(180, 240, "#f0795a", "#8c1c38", "#4c0c26"))
    art += stroke("M134 180L60 240M142 180L216 240", "#ff9db0", 1.2)
    art += path("M137.5 185h1v5h-1ZM137 196h2l.4 10h-2.8ZM136.3 214h3.4l.8 20h-5Z", "#ffe9c0")
    # A roadside neon sign.
    art += box(46, 120, 4, 100, dark)
    art += box(62, 120, 4, 100, dark)
    art += glow(56, 92, 70, "#ff6f9a", 0.5)
    lozenge = "M56 52Q78 78 102 92Q78 106 56 132Q34 106 10 92Q34 78 56 52Z"
    art += path(lozenge, dark, edge=dark, width=9) + neon(lozenge, "#ff6f9a")
    art += placed(neon(SPADE, "#ffd98a", 1.3), 56, 90, 1.75)
    art += path(spikes(56, 32, 17, 4.5, 8), "#ffe9ad") + disc(56, 32, 3, "#ffffff")
    art += box(24, 141, 62, 19, dark, 9)
    art += neon("M34 150.5H76M70 145.5L77 150.5 70 155.5", "#7fe6e0")
    return art + palm(222, 232, 1.55, -5, dark) + palm(104, 194, 0.5, -4, dark)


def penthouse() -> str:
    gold, dark = "#ecd39a", "#191425"
    art = box(0, 0, 240, 240, down(0, 200, "#1a1530", "#43336b", "#a8759a"))
    art += night_stars(9, 36, 110)
    art += glow(116, 66, 96, gold, 0.4) + disc(116, 66, 48, down(18, 114, "#fdf1cb", "#e2bf7c"))
    for x, top, width in (
        (0, 132, 22),
        (24, 116, 18),
        (48, 138, 26),
        (112, 126, 20),
        (150, 134, 24),
        (196, 118, 20),
        (218, 136, 22),
    ):
        art += tower(x, top, width, 220, "#574378", gold, 0.15)
    art += path(
        "M82 98V82H86V68H90Q91 54 96 46L97 22 98 46Q103 54 104 68H108V82H112V98Z", "#2a2142"
    )
    art += stroke("M94 67Q97 58 100 67M90 81Q97 66 104 81M87 95Q97 79 107 95", gold, 1.1)
    art += path("M132 114V112L144 88 156 112V114Z", "#2a2142")
    art += stroke("M144 88V76", "#2a2142", 1.5)
    for x, top, width in (
        (80, 96, 34),
        (132, 112, 24),
        (6, 146, 28),
        (40, 108, 28),
        (164, 152, 28),
        (204, 142, 34),
        (112, 160, 20),
    ):
        art += tower(x, top, width, 220, "#2a2142", gold)
    # The terrace, with champagne for two.
    art += box(0, 188, 240, 52, down(188, 240, (dark, 0.45), dark, dark))
    art += stroke("M0 188H240", gold, 2.5)
    for x in range(0, 240, 30):
        hoops = f"M{x} 228V216a15 15 0 0 1 30 0V228M{x + 7} 228V217a8 8 0 0 1 16 0V228"
        art += stroke(f"{hoops}M{x + 15} 189V201", gold, 0.9, opacity=0.55)
    art += ellipse(176, 229, 54, 8, "#0f0c18")
    art += ellipse(176, 226, 54, 7, "#5d4c7c", edge=gold, width=1.2)
    coupe = path("M-18-52H18Q17-35 1.2-33V-4Q4-1 11 0H-11Q-4-1-1.2-4V-33Q-17-35-18-52Z", "#f7f0e4")
    coupe += path("M-15.5-47H15.5Q12-36 0-35.5Q-12-36-15.5-47Z", "#e3b755")
    coupe += disc(-4, -58, 1.2, gold) + disc(4, -63, 1.5, gold) + disc(-1, -69, 1, gold)
    return art + placed(coupe, 155, 226) + placed(coupe, 196, 227)

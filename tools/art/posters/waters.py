"""The posters of a lake and a harbour."""

from art.paint import IVORY, across, box, disc, down, glow, path, stroke
from art.posters.props import arch, pine, sailboat


def basic() -> str:
    art = box(0, 0, 240, 240, down(0, 160, "#7f9dbd", "#c8d6e0", "#f4e8cf"))
    art += disc(168, 46, 30, "#fff6dc", opacity=0.3) + disc(168, 46, 19, "#fff8e4")
    art += path(
        "M14 42h54a7 7 0 0 0-11-7a11 11 0 0 0-21-2a8 8 0 0 0-13 4q-7 0-9 5Z", IVORY, opacity=0.7
    )
    art += path("M0 116L26 92 40 102 84 52 132 108 168 118 208 84 240 112V170H0Z", "#7d97b5")
    art += path(
        "M84 52L132 108 150 170H96L78 118 90 92ZM208 84L240 112V170H216L204 112Z", "#6580a3"
    )
    art += path("M84 52L108 80 97 76 91 90 82 76 71 84 70 76 60 79Z", IVORY)
    art += path("M84 52L108 80 97 76 91 90Z", "#d5e0ea")
    art += path("M208 84L222 96 212 94 207 100 203 93 196 94Z", IVORY)
    art += path("M0 132Q40 116 84 142T170 140T240 128V172H0Z", "#4d688c")
    art += box(0, 166, 240, 74, down(166, 240, "#a9c0d3", "#5b7a9f", "#3a5476"))
    art += path("M112 176H200L156 238Z", down(176, 238, ("#f0dab0", 0.5), ("#f0dab0", 0.05)))
    art += path("M84 174Q110 162 160 162H240V178H96Z", "#2c405e")
    for x, y, scale in ((206, 162, 1.35), (228, 164, 1.7), (104, 166, 0.8), (190, 160, 0.9)):
        art += pine(x, y, scale, "#263a57")
    # A pale oak cabin, its jetty and a rowing boat.
    art += path("M156 98L194 168H118Z", "#e6cb9c")
    art += path("M156 120L177 162H135Z", down(120, 162, "#ffeeb8", "#f2b95c"))
    art += stroke("M156 120V162M144 144H168M145 144V162M167 144V162", "#a47c48", 1.6)
    art += stroke("M115 169L156 95 197 169", "#22334d", 5) + box(108, 167, 96, 5, "#d9bb88")
    art += path("M147 172H165L150 240H84Z", "#e6cb9c")
    for y in (176, 181, 187, 194, 202, 211, 221, 232):
        along = (y - 172) / 68
        art += stroke(f"M{147 - 63 * along:.1f} {y}H{165 - 15 * along:.1f}", "#b08e5c", 1)
    art += box(158, 192, 4, 18, "#8f6d40", 1)
    art += box(151, 218, 5, 22, "#8f6d40", 1)
    art += box(119, 186, 4, 16, "#8f6d40", 1)
    art += path("M28 198Q54 204 82 196Q76 210 64 210H42Q32 208 28 198Z", IVORY)
    art += stroke("M29 199Q54 205 81 197", "#b9925a", 2.5)
    return art + stroke(
        "M12 180H48M58 186H86M34 216H74M184 198H222M196 210H232M10 226H36", IVORY, 1.3, opacity=0.5
    )


def harbour() -> str:
    art = box(0, 0, 240, 240, down(0, 150, "#2c8496", "#8ccbc2", "#fbe6b4"))
    art += disc(62, 138, 40, "#fff3cf", opacity=0.35) + disc(62, 138, 27, "#fff6d8")
    art += path("M172 48L0 14V72Z", across(0, 172, ("#fff8dc", 0.05), ("#fff8dc", 0.7)))
    art += path("M172 48L240 36V58Z", across(172, 240, ("#fff8dc", 0.7), ("#fff8dc", 0.2)))
    art += box(0, 148, 240, 92, down(148, 230, "#4db0aa", "#17758a", "#0f566c"))
    art += stroke("M40 153H84M46 160H78M52 167H72", "#fff3cf", 2, opacity=0.8)
    art += stroke(
        "M8 184H32M112 196H146M160 204H200M14 204H40M104 160H118", "#bfeade", 1.3, opacity=0.6
    )
    art += path(
        "M112 180L128 160 142 156 152 142H204L220 134 240 140V186Q170 192 112 180Z", "#17485a"
    )
    art += path("M128 160L142 156 152 142H176L160 160 146 166 138 178 114 179Z", "#2b6c78")
    art += stroke("M106 180Q136 186 166 187M178 187.5Q210 188 238 186", IVORY, 1.6, opacity=0.7)
    # The lighthouse and its cottage.
    art += box(188, 126, 34, 19, "#efe3c6")
    art += path("M184 127L192 115H218L226 127Z", "#b94a36")
    art += box(203, 132, 6, 7, "#17485a")
    art += path("M162 62H182L189 146H155Z", IVORY)
    art += path("M160.5 80H183.5L185 98H159ZM157.6 114H186.4L187.9 132H156.1Z", "#cf5540")
    art += path("M175 62H182L189 146H178Z", "#17485a", opacity=0.2)
    art += path(arch(168, 134, 8, 12), "#17485a")
    art += glow(172, 48, 30, "#fff8dc", 0.9)
    art += box(164, 40, 16, 18, "#ffe9a0", edge="#17485a", width=1.5)
    art += path("M160 40Q172 22 184 40Z", "#b94a36")
    art += stroke("M172 31V24M158 55H186M158 55V61M186 55V61M172 40V58", "#17485a", 1.3)
    art += box(156, 59, 32, 4, "#17485a")
    art += sailboat(72, 194, 1.35) + sailboat(18, 158, 0.45, jib=IVORY)
    art += stroke(
        "M98 84q6-6 11 0q5-6 11 0M120 100q4-4 8 0q4-4 8 0M26 92q4-4 8 0q4-4 8 0", "#17485a", 1.4
    )
    # The teak quay.
    art += box(0, 220, 240, 20, "#9a5c2e") + box(0, 220, 240, 3, "#c98a4c")
    art += stroke("M0 229H240M0 236H240M60 223V229M150 229V236", "#5d3118", 1)
    art += stroke("M128 206Q168 226 208 204", "#ecd7a4", 2.2)
    return art + "".join(
        box(x, 200, 11, 26, "#6d3b1c", 2) + box(x - 1, 205, 13, 4, "#ecd7a4", 2) for x in (120, 204)
    )

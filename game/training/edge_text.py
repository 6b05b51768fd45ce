"""The house edge in words."""


def edge_text(edge: float) -> str:
    return f"{edge:.2%}".replace("-", "−")


def edge_sentence(edge: float) -> str:
    verb = "lose" if edge > 0 else "win"
    return f"With best play you {verb} ${abs(edge) * 100:.2f} of each $100 you bet, on average."

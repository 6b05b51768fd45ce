"""Which tables can be counted, and why the others cannot."""

from game.model.errors import InvalidInput
from game.model.rules import Rules


def game_refusal(rules: Rules) -> str | None:
    """The tags, the indices and the simulator are all made for the classic game."""
    return None if rules.game.is_classic else f"The counting tools do not cover {rules.game.name}"


def count_refusal(rules: Rules) -> str | None:
    """Say why there is no count at this table, if there is none."""
    if rules.penetration or not rules.game.is_classic:
        return game_refusal(rules)
    if rules.has_continuous_shuffler:
        return "This table has a continuous shuffler"
    return "This table shuffles after every round"


def require_a_covered_game(rules: Rules) -> None:
    """Raises InvalidInput."""
    refusal = game_refusal(rules)
    if refusal:
        raise InvalidInput(f"{refusal}; try a classic table, such as --table strip")


def require_a_count(rules: Rules) -> None:
    """Raises InvalidInput."""
    require_a_covered_game(rules)
    if not rules.penetration:
        raise InvalidInput(
            f"{count_refusal(rules)}, so there is no count to bet on; "
            "try --table strip, or --rule penetration=75"
        )

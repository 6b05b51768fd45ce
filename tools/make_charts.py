"""Print each named table's chart into assets/charts/, for the computer player who goes by it."""

from game.asset_paths import asset_path
from game.model.rule_keys import TABLES
from game.odds.chart import chart_of
from game.play.printed_charts import written

if __name__ == "__main__":
    for name, rules in TABLES.items():
        asset_path(f"charts/{name}.txt").write_text(written(chart_of(rules)), "utf-8", newline="\n")

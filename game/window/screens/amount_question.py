"""Asks for an amount of money."""

from collections.abc import Callable

from game.model import InvalidInput
from game.model.money import HIGHEST_AMOUNT, Cents, parse_money, plain_dollars, short_dollars
from game.window.screens.base import Dialog
from game.window.shell import Shell
from game.window.ui import theme
from game.window.ui.canvas import CENTRE
from game.window.ui.elements import Control, Element, Look
from game.window.ui.groups import column, note, row
from game.window.ui.inputs import Intent
from game.window.ui.text_field import TextField

_LONGEST = 20  # characters


class AmountQuestion(Dialog):
    """`refusal` says why an amount will not do, and `then` is given one that will."""

    takes_text = True

    def __init__(
        self,
        shell: Shell,
        title: str,
        amount: Cents,
        refusal: Callable[[Cents], str | None],
        then: Callable[[Cents], None],
    ) -> None:
        super().__init__(shell)
        self._title = title
        self._field = TextField(plain_dollars(amount), _LONGEST)
        self._refusal = refusal
        self._then = then

    @property
    def title(self) -> str:
        return self._title

    def _trouble(self) -> str | None:
        if not self._field.text:
            return "Type an amount in dollars"
        try:
            amount = parse_money(self._field.text)
        except InvalidInput as error:
            return str(error)
        too_much = f"The most is {short_dollars(HIGHEST_AMOUNT)}"
        return too_much if amount > HIGHEST_AMOUNT else self._refusal(amount)

    def describe(self) -> Element:
        how = note("how", "Type an amount in dollars.", align=CENTRE, live=True, height=44)
        if trouble := self._trouble():
            how = how._replace(words=f"{trouble[0].upper()}{trouble[1:]}.", colour=theme.WARNING)
        use = Control("use", "Use this amount", self._use, "Enter", Look.PRIMARY, trouble and "")
        body = column(self._field.describe("amount", "Dollars"), how)
        return self.panel((720, 300), body, row(self.close_button("Cancel"), use, gap=16))

    def typed(self, text: str) -> None:
        self._field.type(text)

    def intercept(self, event: Intent) -> bool:
        return self._field.takes(event)

    def _use(self) -> None:
        self.shell.close()
        self._then(parse_money(self._field.text))

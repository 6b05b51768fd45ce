"""Asks for an amount of money."""

from collections.abc import Callable

from game.model import InvalidInput
from game.model.money import HIGHEST_AMOUNT, Cents, parse_money, plain_dollars, short_dollars
from game.window.screens.typing_dialog import TypingDialog
from game.window.shell import Shell
from game.window.ui.elements import Element
from game.window.ui.text_field import TextField

_LONGEST = 20  # characters


class AmountQuestion(TypingDialog):
    """`refusal` says why an amount will not do, and `then` is given one that will."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        amount: Cents,
        refusal: Callable[[Cents], str | None],
        then: Callable[[Cents], None],
    ) -> None:
        super().__init__(shell)
        self.title = title
        self.field = TextField(plain_dollars(amount), _LONGEST)
        self._refusal = refusal
        self._then = then

    def _trouble(self) -> str | None:
        if not self.field.text:
            return "Type an amount in dollars"
        try:
            amount = parse_money(self.field.text)
        except InvalidInput as error:
            return str(error)
        too_much = f"The most is {short_dollars(HIGHEST_AMOUNT)}"
        return too_much if amount > HIGHEST_AMOUNT else self._refusal(amount)

    def describe(self) -> Element:
        how = "Type an amount in dollars."
        return self.form(720, "amount", "Dollars", how, self._trouble(), self._use)

    def _use(self) -> None:
        self.shell.close()
        self._then(parse_money(self.field.text))

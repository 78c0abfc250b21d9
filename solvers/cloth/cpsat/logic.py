"""Clauses and gates that fold constants, so that what cannot happen costs nothing."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from ortools.sat.python.cp_model import CpModel, IntVar, LinearExpr, LiteralT

from puzzlecore.running.budget import Budget, OutOfTimeError

Lit = int
"""A literal as CP-SAT stores it: the index of a variable, or `~index` for its negation."""

TRUE, FALSE = 0, ~0

Value = TypeVar("Value")
OneOf = Mapping[Value, Lit]
"""Values with literals, of which exactly one holds. A value that is left out is impossible."""

CLAUSES_PER_CHECK = 1000


class TooLargeError(Exception):
    """The model has outgrown its allowance of clauses."""


class Logic:
    """A model under construction, abandoned when it takes too long or grows too large."""

    def __init__(self, budget: Budget, most_clauses: int) -> None:
        self.model = CpModel()
        self._budget, self._clauses_left = budget, most_clauses
        self._constraints = self.model.proto.constraints
        self._variables = {TRUE: self.model.new_int_var(1, 1, "")}

    def new(self) -> Lit:
        variable = self.model.new_bool_var("")
        self._variables[variable.index] = variable
        return variable.index

    def literal(self, lit: Lit) -> LiteralT:
        return self._variables[lit] if lit >= 0 else ~self._variables[~lit]

    def number(self, lit: Lit) -> LinearExpr:
        return self._variables[lit] if lit >= 0 else 1 - self._variables[~lit]

    def clause(self, *lits: Lit) -> None:
        if TRUE in lits:
            return
        self._constraints.add().bool_or.literals.extend([lit for lit in lits if lit != FALSE])
        self._clauses_left -= 1
        if self._clauses_left % CLAUSES_PER_CHECK == 0:
            if self._clauses_left <= 0:
                raise TooLargeError
            if self._budget.expired():
                raise OutOfTimeError

    def exactly_one(self, lits: Iterable[Lit]) -> None:
        self._constraints.add().exactly_one.literals.extend(list(lits))

    def all_of(self, *lits: Lit) -> Lit:
        if FALSE in lits:
            return FALSE
        undecided = [lit for lit in lits if lit != TRUE]
        if len(undecided) <= 1:
            return undecided[0] if undecided else TRUE
        gate = self.new()
        self.clause(gate, *(~lit for lit in undecided))
        for lit in undecided:
            self.clause(~gate, lit)
        return gate

    def any_of(self, *lits: Lit) -> Lit:
        return ~self.all_of(*(~lit for lit in lits))

    def select(self, options: Iterable[tuple[Lit, OneOf[Value]]]) -> OneOf[Value]:
        """The option whose condition holds. Exactly one of the conditions must."""
        possible = [(condition, option) for condition, option in options if condition != FALSE]
        if len(possible) == 1:
            return possible[0][1]
        self.exactly_one(condition for condition, _ in possible)
        values = dict.fromkeys(value for _, option in possible for value in option)
        if len(values) == 1:
            return dict.fromkeys(values, TRUE)
        chosen = {value: self.new() for value in values}
        self.exactly_one(chosen.values())
        for value, lit in chosen.items():
            causes = [(when, option[value]) for when, option in possible if value in option]
            self.clause(~lit, *(when for when, _ in causes))
            for when, cause in causes:
                self.clause(~when, ~cause, lit)
                self.clause(~when, cause, ~lit)
        return chosen

    def total(self, lits: Iterable[Lit], most: int) -> IntVar:
        """How many of the literals hold."""
        count = self.model.new_int_var(0, most, "")
        self.model.add(count == LinearExpr.sum([self.number(lit) for lit in lits]))
        return count

    def at_least(self, amount: LinearExpr | int, bound: int, most: int) -> Lit:
        """Whether an amount from 0 to `most` reaches the bound."""
        if not 0 < bound <= most:
            return TRUE if bound <= 0 else FALSE
        reached = self.new()
        self.model.add(amount >= bound).only_enforce_if(self.literal(reached))
        self.model.add(amount < bound).only_enforce_if(self.literal(~reached))
        return reached

    def running_counts(self, lits: Sequence[Lit], most: int) -> list[OneOf[int]]:
        """How many of the first 0, 1, 2... literals hold. No more than `most` may."""
        # Counting by "at least k" propagates from a partial count, which "exactly k" does not.
        at_least = [TRUE, *[FALSE] * (most + 1)]
        counts: list[OneOf[int]] = [{0: TRUE}]
        for lit in lits:
            self.clause(~at_least[most], ~lit)
            raised = [self._carry(at_least[k - 1], lit, at_least[k]) for k in range(1, most + 1)]
            at_least = [TRUE, *raised, FALSE]
            exactly = (self.all_of(at_least[k], ~at_least[k + 1]) for k in range(most + 1))
            counts.append({k: each for k, each in enumerate(exactly) if each != FALSE})
        return counts

    def _carry(self, one_short: Lit, step: Lit, already: Lit) -> Lit:
        reached = self.any_of(already, self.all_of(one_short, step))
        if reached != FALSE:
            self.clause(~reached, one_short)
        return reached

"""Knuth's canonical LR(1) states, as plainly as they can be built."""

from devkit.grammar import first_of

END = "$end"


class CanonicalStates:
    """A state is a set of items: (left side, right side, dot, lookahead)."""

    def __init__(self, grammar):
        self.rules = [(rule.lhs, tuple(rule.symbols)) for rule in grammar.rules]
        self.first = grammar.first_sets() | {END: {END}}
        self.start = self.closure({("$accept", (grammar.starts[0], END), 0, END)})

    def closure(self, kernel):
        items, due = set(kernel), list(kernel)
        while due:
            _, rhs, dot, lookahead = due.pop()
            found = {(name, side, 0, token) for name, side in self.rules
                     if rhs[dot:dot + 1] == (name,)
                     for token in first_of([*rhs[dot + 1:], lookahead], self.first)} - items
            items |= found
            due += found
        return frozenset(items)

    def after(self, state, symbol):
        return self.closure({(lhs, rhs, dot + 1, token) for lhs, rhs, dot, token in state
                             if rhs[dot:dot + 1] == (symbol,)})

    def all(self):
        states, due = {self.start}, [self.start]
        while due:
            state = due.pop()
            found = {self.after(state, rhs[dot]) for _, rhs, dot, _ in state if dot < len(rhs)}
            due += found - states
            states |= found
        return states


def core(state):
    return {item[:3] for item in state}

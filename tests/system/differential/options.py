"""The sets of options under which parsers are compared."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    interface: str = "pull"
    pure: bool = False
    locations: bool = False
    user_locations: bool = False  # Computed by a YYLLOC_DEFAULT that logs its calls.
    errors: str = "simple"
    lac: bool = False
    lr_type: str = "lalr"
    default_reduction: str = ""
    raw_tokens: bool = False
    trace: bool = False  # Shows the numbers of states, which only LALR shares with Bison.
    initial_depth: int = 0
    max_depth: int = 0

    def directives(self) -> list[str]:
        chosen = {
            f"%define api.push-pull {self.interface}": self.interface != "pull",
            "%define api.pure full": self.pure,
            "%locations": self.locations,
            f"%define parse.error {self.errors}": True,
            "%define parse.lac full": self.lac,
            f"%define lr.type {self.lr_type}": True,
            f"%define lr.default-reduction {self.default_reduction}": self.default_reduction != "",
            "%define api.token.raw": self.raw_tokens,
            "%define parse.trace": self.trace,
        }
        return [directive for directive, wanted in chosen.items() if wanted]


# Tracing may take a slower path through a parser, so each feature appears with it and without.
OPTION_SETS = {
    "yacc": Options(),
    "yacc-trace": Options(trace=True),
    "pure-verbose": Options(pure=True, locations=True, user_locations=True, errors="verbose"),
    "pure-trace": Options(pure=True, locations=True, user_locations=True, errors="detailed",
                          trace=True, initial_depth=3),
    "detailed-lac": Options(locations=True, errors="detailed", lac=True),
    "lac-trace": Options(errors="verbose", lac=True, trace=True),
    "custom-consistent": Options(errors="custom", default_reduction="consistent"),
    "push-impure": Options(interface="push", locations=True, errors="verbose"),
    "push-custom-lac": Options(interface="push", pure=True, locations=True, user_locations=True,
                               errors="custom", lac=True, initial_depth=2),
    "push-trace": Options(interface="push", pure=True, locations=True, trace=True),
    "both-raw": Options(interface="both", pure=True, errors="detailed", raw_tokens=True,
                        default_reduction="accepting"),
    # IELR may split states otherwise than Bison does; LAC hides that from erroneous input too.
    "ielr-lac": Options(pure=True, errors="detailed", lac=True, lr_type="ielr"),
    "canonical": Options(errors="verbose", lr_type="canonical-lr"),
    "overflow": Options(pure=True, locations=True, initial_depth=2, max_depth=9),
    "overflow-push": Options(interface="push", pure=True, initial_depth=8, max_depth=8),
    "overflow-trace": Options(initial_depth=3, max_depth=10, trace=True),
}

"""The sets of options under which parsers are compared."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Options:
    skeleton: str = "yacc.c"
    variants: bool = False
    constructors: bool = False
    merges: bool = False
    destructors: bool = True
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

    @property
    def glr(self) -> bool:
        return self.skeleton.startswith("glr")

    def for_bison(self) -> "Options":
        """Bison's glr2.cc destroys tokens that it shifts, and can crash. Its glr.cc does not."""
        if self.skeleton != "glr2.cc":
            return self
        return replace(self, skeleton="glr.cc", variants=False, constructors=False)

    def directives(self) -> list[str]:
        chosen = {
            f'%skeleton "{self.skeleton}"': True,
            "%glr-parser": self.glr,
            "%define api.token.constructor": self.constructors,
            f"%define api.push-pull {self.interface}": self.interface != "pull",
            f"%define api.pure {'true' if self.glr else 'full'}": self.pure,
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

CXX_OPTION_SETS = {
    "cxx": Options("lalr1.cc", locations=True, user_locations=True, errors="verbose"),
    "cxx-variants": Options("lalr1.cc", variants=True, constructors=True, locations=True,
                            errors="detailed", destructors=False),
    "cxx-custom-lac": Options("lalr1.cc", variants=True, errors="custom", lac=True),
    "cxx-trace": Options("lalr1.cc", variants=True, locations=True, errors="detailed", trace=True),
}

GLR_OPTION_SETS = {
    "glr": Options("glr.c", errors="verbose"),
    "glr-pure": Options("glr.c", pure=True, locations=True, errors="custom", merges=True),
    "glr-canonical": Options("glr.c", locations=True, errors="detailed", lr_type="canonical-lr"),
    "glr-cxx": Options("glr.cc", locations=True, errors="verbose", merges=True),
    "glr-variants": Options("glr2.cc", variants=True, errors="verbose"),
    "glr-merging": Options("glr2.cc", variants=True, constructors=True, locations=True,
                           errors="detailed", merges=True),
}

ALL_OPTION_SETS = OPTION_SETS | CXX_OPTION_SETS | GLR_OPTION_SETS

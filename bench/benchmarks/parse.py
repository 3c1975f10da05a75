"""How fast generated parsers run."""

from itertools import product

from benchmarks.benchmark import Settings
from benchmarks.race.entrants import COMPILERS, Configuration, build, entrants
from benchmarks.race.heat import Heat
from benchmarks.race.workloads import WORKLOADS, prepare
from benchmarks.report import Target, lowest, print_heading, print_row, times
from benchmarks.timing import in_turn, speedups

Speeds = dict[Configuration, dict[str, float]]
PEERS = ("Bison", "byacc", "Lemon")


def measure(settings: Settings) -> list[Target]:
    """The same grammar and actions through each generator, at -O2, on tokens read beforehand."""
    speeds: Speeds = {}
    print_heading(["Workload", "Compiler", "Interface", "Locations"],
                  ["Tokens", "anoa, a token", *(f"Speed vs {peer}" for peer in PEERS)])
    for workload in settings.chosen("workload", WORKLOADS):
        grammar, tokens = prepare(workload)
        for compiler, interface, locations in product(
                settings.chosen("compiler", COMPILERS),
                settings.chosen("interface", ["pull", "push"]),
                settings.chosen("locations", ["no", "yes"])):
            configuration = Configuration(workload, compiler, interface, locations == "yes")
            heat = Heat(tokens)
            costs = in_turn({name: heat.entry(build(name, grammar, configuration))
                             for name in entrants(configuration)}, settings.rounds)
            speed = speeds[configuration] = speedups(costs)
            print_row(workload, compiler, interface, locations, f"{heat.token_count:,}",
                      f"{costs['anoa'].seconds / heat.token_count * 1e9:.2f} ns",
                      *(times(speed.get(peer)) for peer in PEERS))
    return _targets(speeds)


def _targets(speeds: Speeds) -> list[Target]:
    groups: dict[tuple[str, str, float], dict[str, float]] = {}
    for configuration, speed in speeds.items():
        if configuration.workload != "sql":
            group, bounds = "Other workloads", {"Bison": 1.4, "byacc": 1, "Lemon": 1}
        elif configuration.locations:
            group, bounds = "SQL with locations", {"Bison": 1.7}
        elif configuration.interface == "push":
            group, bounds = "SQL, push", {"Bison": 2}
        else:
            group, bounds = "SQL", {"Bison": 2.5}
        for peer, bound in bounds.items():
            if peer in speed:
                groups.setdefault((group, peer, bound), {})[str(configuration)] = speed[peer]
    return [target for (group, peer, bound), ratios in groups.items()
            for target in lowest(f"{group}: speed vs {peer}", ratios, "at least", bound)]

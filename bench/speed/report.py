"""The figures of a run, and how they stand against the goals."""

import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, NamedTuple

from bench.speed.measuring import Figures, Spent


class Goal(NamedTuple):
    name: str
    figure: float
    bound: str
    goal: float

    @property
    def met(self) -> bool:
        return self.figure >= self.goal if self.bound == "at least" else self.figure <= self.goal


class Report:
    def __init__(self) -> None:
        self.details: dict[str, dict[str, Figures]] = {}
        self.imports: dict[str, Spent] = {}
        self.goals: list[Goal] = []
        self.notes: dict[str, float] = {}

    def goal(self, name: str, figure: float, bound: str, goal: float) -> None:
        self.goals.append(Goal(name, round(figure, 2), bound, goal))
        print(f"  {name}: {figure:.2f}", file=sys.stderr)

    def costs(self, name: str, figures: dict[str, Figures], over: str, under: str, goal: float) -> None:
        self.details[name] = figures
        self.goal(f"{name}: CPU of {over} / {under}", figures[over].cpu_ms / figures[under].cpu_ms, "at most", goal)

    def as_json(self) -> dict[str, Any]:
        return {
            "goals": [goal._asdict() | {"met": goal.met} for goal in self.goals],
            "details": {name: {who: asdict(each) for who, each in by.items()} for name, by in self.details.items()},
            "imports": {name: each._asdict() for name, each in self.imports.items()},
            "notes": self.notes,
        }

    def lines(self) -> Iterator[str]:
        yield "| Request | By | p50, ms | p99, ms | A second, 8 clients | CPU, ms: server + Neo4j |"
        yield "|---|---|---|---|---|---|"
        for name, by in self.details.items():
            for who, each in by.items():
                rate = f"{each.per_second:.0f}" if each.per_second else ""
                cpu = f"{each.server_ms:.2f} + {each.database_ms:.2f}"
                yield f"| {name} | {who} | {each.p50_ms:.1f} | {each.p99_ms:.1f} | {rate} | {cpu} |"
        if self.imports:
            yield "\n| Load | Seconds | CPU seconds: server + Neo4j |\n|---|---|---|"
        for name, load in self.imports.items():
            yield f"| {name} | {load.seconds:.1f} | {load.server:.1f} + {load.database:.1f} |"
        yield "\n| Measure | Figure | Goal | |\n|---|---|---|---|"
        for goal in self.goals:
            yield f"| {goal.name} | {goal.figure} | {goal.bound} {goal.goal} | {'met' if goal.met else 'missed'} |"
        yield ""
        yield from (f"{name}: {figure:,.1f}" for name, figure in self.notes.items())

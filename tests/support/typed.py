"""Models, and the typed endpoint."""

from tests.support.graph import Graph


def apply(sdl):
    return {"modelApply": {"sdl": sdl}}


def typed(type, *keys):
    return [{"entityUpsert": {"key": key, "type": type}} for key in keys]


def typed_side(graph, model=None):
    """The same workspace, asked at its typed endpoint."""
    other = Graph(graph.http, graph.name)
    other.path = f"/w/{graph.name}/typed/graphql" + (f"?model={model}" if model else "")
    return other


def refusal(graph, document, **variables):
    """The code and the message of a query's one error."""
    [error] = graph.request(document, **variables)["errors"]
    return error["extensions"]["code"], error["message"]


STAFF = """
type Person @entity(plural: "people") {
  title: String
  salary: Int
  department: Department @fact(predicate: "works_in")
  manager: Person @fact(predicate: "reports_to")
  reports: [Person!]! @inverse(of: "manager")
}
type Department {
  staff: [Person!]! @inverse(of: "department")
}"""


def hire_staff(graph):
    """A fictional firm. Dee has two salaries with one start."""
    graph.commit(
        *typed("Person", "ada", "ben", "cy", "dee"),
        *typed("Department", "eng", "ops"),
        *("ada works_in eng 2020-01-01..", "ada salary 150000 2020-01-01.."),
        *("ben works_in eng 2021-01-01..", "ben reports_to ada 2021-01-01.."),
        *("ben salary 100000 2021-01-01..", "ben salary 120000 2024-03-01.."),
        *("cy works_in eng 2022-01-01..", "cy works_in ops 2024-02-01.."),
        *("cy reports_to ben 2022-01-01..", "cy salary 90000 2022-01-01.."),
        *("dee works_in eng 2024-01-15..", "dee reports_to ben 2024-01-15..", "dee salary 95000 2024-01-15.."),
    )
    graph.commit("dee salary 99000 2024-01-15..", apply(STAFF))
    return typed_side(graph)

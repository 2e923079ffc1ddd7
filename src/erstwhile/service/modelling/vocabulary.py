"""What an RDFS or OWL vocabulary says of a model. Only what it states is used: nothing is inferred."""

from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from erstwhile.domain.checks import is_key
from erstwhile.domain.errors import BadInput
from erstwhile.domain.typed.drafting import Class, Findings, Inverse, Property
from erstwhile.domain.typed.model import Kind

_PREFIXES = {
    "http://www.w3.org/1999/02/22-rdf-syntax-ns#": "rdf:",
    "http://www.w3.org/2000/01/rdf-schema#": "rdfs:",
    "http://www.w3.org/2002/07/owl#": "owl:",
    "http://www.w3.org/2001/XMLSchema#": "xsd:",
}
_SCHEMA_ORG = ("http://schema.org/", "https://schema.org/")
_DOMAINS = ("rdfs:domain", *(f"{base}domainIncludes" for base in _SCHEMA_ORG))
_RANGES = ("rdfs:range", *(f"{base}rangeIncludes" for base in _SCHEMA_ORG))
_CLASSES = {"rdfs:Class", "owl:Class"}
_FUNCTIONAL, _INVERSE_FUNCTIONAL = "owl:FunctionalProperty", "owl:InverseFunctionalProperty"
_PROPERTIES = {"rdf:Property", "owl:ObjectProperty", "owl:DatatypeProperty", _FUNCTIONAL, _INVERSE_FUNCTIONAL}
_UNDERSTOOD = {*_CLASSES, *_PROPERTIES, *_DOMAINS, *_RANGES, "rdf:type", "owl:inverseOf"}
_REMARKS = {"rdfs:label", "rdfs:comment", "rdfs:isDefinedBy", "rdfs:seeAlso"}
_KINDS = {
    f"xsd:{name}": kind
    for kind, datatypes in {
        Kind.INT: "int short byte unsignedShort unsignedByte integer nonNegativeInteger positiveInteger",
        Kind.DECIMAL: "decimal long unsignedLong unsignedInt",
        Kind.FLOAT: "float double",
        Kind.BOOLEAN: "boolean",
        Kind.WORLD_TIME: "date dateTime dateTimeStamp gYear gYearMonth",
    }.items()
    for name in datatypes.split()
} | {"rdf:JSON": Kind.JSON}


def read_vocabulary(turtle: str) -> Findings:
    return _Vocabulary(turtle).findings()


class _Vocabulary:
    def __init__(self, turtle: str) -> None:
        from pyoxigraph import Literal, NamedNode, RdfFormat, parse

        def text(term: object) -> str:
            if not isinstance(term, NamedNode):
                return term.value if isinstance(term, Literal) else str(term)
            base = next((base for base in _PREFIXES if term.value.startswith(base)), "")
            return _PREFIXES.get(base, "") + term.value.removeprefix(base)

        self._said: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        self._found = Findings()
        try:
            for quad in parse(turtle.removeprefix("\N{BYTE ORDER MARK}"), format=RdfFormat.TURTLE):
                self._said[text(quad.subject)][text(quad.predicate)].append(text(quad.object))
        except SyntaxError as error:
            raise BadInput(f"The vocabulary is not Turtle. {error.msg}") from None

    def findings(self) -> Findings:
        named = [key for key in self._said if not key.startswith("_:") and is_key(key)]
        classes = [key for key in named if self._is(key, *_CLASSES) or self._of(key, "rdfs:subClassOf")]
        properties = [key for key in named if self._is(key, *_PROPERTIES) or self._of(key, *_DOMAINS, "owl:inverseOf")]
        self._add_classes(classes)
        inverses = self._inverses(properties)
        for key in properties:
            if key not in inverses.values():
                self._add_property(key, inverses.get(key))
        for key in (*classes, *properties):
            if unused := sorted(set(self._unused(key))):
                self._found.notes.append(f"Dropped from {key}: {', '.join(unused)}.")
        return self._found

    def _of(self, subject: str | None, *predicates: str) -> list[str]:
        said = self._said.get(subject or "", {})
        return [each for predicate in predicates for each in said.get(predicate, ())]

    def _is(self, subject: str | None, *types: str) -> bool:
        return not set(types).isdisjoint(self._of(subject, "rdf:type"))

    def _members(self, expressions: list[str]) -> tuple[str, ...]:
        """The named classes of each, which may be an owl:unionOf."""
        found = list(expressions)
        for reached in found:
            if reached.startswith("_:"):
                parts = self._of(reached, "owl:unionOf", "rdf:first", "rdf:rest")
                found += [each for each in parts if each not in found]
        return tuple(dict.fromkeys(each for each in found if not each.startswith("_:") and each != "rdf:nil"))

    def _add_classes(self, keys: list[str]) -> None:
        parents = {
            key: tuple(each for each in self._of(key, "rdfs:subClassOf") if each in keys and each != key)
            for key in keys
        }
        try:
            TopologicalSorter(parents).prepare()
        except CycleError as error:
            raise BadInput(f"These classes are subclasses of each other: {', '.join(error.args[1][1:])}.") from None
        self._found.classes = {key: Class(key, parents[key], self._comment(key)) for key in keys}
        for key in dict.fromkeys(each for above in parents.values() for each in above):
            self._found.notes.append(f"{key} has subclasses, so it is an interface, without entities of its own.")

    def _inverses(self, properties: list[str]) -> dict[str, str]:
        """Of each pair, the one whose facts are stored, and the one that reads them backwards."""
        pairs: dict[str, str] = {}
        for key in properties:
            for other in self._of(key, "owl:inverseOf"):
                if other != key and other in properties and {key, other}.isdisjoint([*pairs, *pairs.values()]):
                    # A single field is the handier one to write.
                    is_single = self._is(key, _FUNCTIONAL) and not self._is(other, _FUNCTIONAL)
                    pairs |= {key: other} if is_single else {other: key}
        self._found.notes += [f"{back} reads the facts of {key} backwards, not its own." for key, back in pairs.items()]
        return pairs

    def _add_property(self, key: str, back: str | None) -> None:
        domain = self._members(self._of(key, *_DOMAINS) or self._of(back, *_RANGES))
        range_ = self._members(self._of(key, *_RANGES) or self._of(back, *_DOMAINS))
        classes = tuple(each for each in range_ if each in self._found.classes)
        is_link = classes or self._is(key, "owl:ObjectProperty") or back
        if not domain or not (range_ or self._is(key, "owl:DatatypeProperty")):
            self._found.notes.append(f"Left out {key}: it has no {'range' if domain else 'domain'}.")
            return
        kinds = {_KINDS.get(each, Kind.STRING) for each in range_} or {Kind.STRING}
        kind = Kind.ENTITY if is_link else kinds.pop() if len(kinds) == 1 else Kind.JSON
        is_single = self._is(key, _FUNCTIONAL) or self._is(back, _INVERSE_FUNCTIONAL)
        has_one_subject = self._is(key, _INVERSE_FUNCTIONAL) or self._is(back, _FUNCTIONAL)
        inverse = Inverse(not has_one_subject, back) if back or has_one_subject else None
        self._found.properties.append(
            Property(key, domain, kind, classes, not is_single, inverse=inverse, description=self._comment(key))
        )

    def _comment(self, key: str) -> str | None:
        return next((" ".join(each.split()) for each in self._of(key, "rdfs:comment")), None)

    def _unused(self, key: str) -> Iterator[str]:
        for predicate, objects in self._said[key].items():
            if predicate == "rdf:type":
                yield from (each for each in objects if each not in _UNDERSTOOD)
            elif predicate == "rdfs:subClassOf":
                outside = (each for each in objects if each not in self._found.classes)
                yield from ("a restriction" if each.startswith("_:") else f"the superclass {each}" for each in outside)
            elif predicate not in _UNDERSTOOD | _REMARKS:
                yield predicate

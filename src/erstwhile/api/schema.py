"""The schema. `python -m erstwhile.api.schema` prints it, for schema.graphql."""

import sys

import strawberry
from graphql import GraphQLError
from strawberry.extensions import ParserCache, ValidationCache
from strawberry.schema.config import StrawberryConfig
from strawberry.types import ExecutionContext

from erstwhile.api.mutation import Mutation
from erstwhile.api.operation import Sessions, hide_internal
from erstwhile.api.query import Query
from erstwhile.api.scalars import SCALARS
from erstwhile.api.wiring import wire


class Schema(strawberry.Schema):
    def process_errors(self, errors: list[GraphQLError], execution_context: ExecutionContext | None = None) -> None:
        hide_internal(errors)


schema = Schema(
    query=Query,
    mutation=Mutation,
    config=StrawberryConfig(scalar_map=SCALARS),
    extensions=[ParserCache, ValidationCache, Sessions],
)
wire(schema._schema)

if __name__ == "__main__":
    sys.stdout.buffer.write(f"{schema.as_str()}\n".encode())

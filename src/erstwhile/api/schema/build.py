"""The schema. `python -m erstwhile.api.schema.build` prints it, for schema.graphql."""

import sys

import strawberry
from graphql import GraphQLError
from strawberry.schema.config import StrawberryConfig
from strawberry.types import ExecutionContext

from erstwhile.api.engine.errors import explain
from erstwhile.api.engine.operation import Prepared, Sessions
from erstwhile.api.schema.mutation import Mutation
from erstwhile.api.schema.query import Query
from erstwhile.api.schema.scalars import SCALARS
from erstwhile.api.schema.subscription import Subscription, wire_subscription
from erstwhile.api.schema.wiring import wire


class Schema(strawberry.Schema):
    def process_errors(self, errors: list[GraphQLError], execution_context: ExecutionContext | None = None) -> None:
        explain(errors)


schema = Schema(
    query=Query,
    mutation=Mutation,
    subscription=Subscription,
    config=StrawberryConfig(scalar_map=SCALARS),
    extensions=[Prepared, Sessions],
)
wire(schema._schema)
wire_subscription(schema._schema)

if __name__ == "__main__":
    sys.stdout.buffer.write(f"{schema.as_str()}\n".encode())

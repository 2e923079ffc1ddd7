"""The schema. `python -m erstwhile.api.schema.build` prints it, for schema.graphql."""

import sys

import strawberry
from strawberry.schema.config import StrawberryConfig

from erstwhile.api.engine.api import Api
from erstwhile.api.schema.mutation import Mutation
from erstwhile.api.schema.query import Query
from erstwhile.api.schema.scalars import SCALARS
from erstwhile.api.schema.subscription import Feed, Subscription
from erstwhile.api.schema.wiring import wired

schema = strawberry.Schema(Query, Mutation, Subscription, config=StrawberryConfig(scalar_map=SCALARS))
API = Api(
    wired(schema._schema),
    query=lambda view: Query(in_view=view),
    mutation=lambda session: Mutation(session=session),
    type_of=lambda value: value.__strawberry_definition__.name,
    feed=Feed.open,
)

if __name__ == "__main__":
    sys.stdout.buffer.write(f"{schema.as_str()}\n".encode())

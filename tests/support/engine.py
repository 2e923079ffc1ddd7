"""The engine without a server, and its oracle: graphql-core's executor, which resolves one parent at a time."""

from dataclasses import fields
from inspect import isawaitable

from graphql import execute, parse

from erstwhile.api.engine.answering import Engine
from erstwhile.api.engine.api import RESOLVER
from erstwhile.api.engine.errors import formatted
from erstwhile.api.engine.limits import Limits
from erstwhile.api.schema.build import API
from erstwhile.domain.time import format_instant
from erstwhile.runtime.settings import Settings

DEFAULTS = Limits(**{each.name: getattr(Settings(), each.name) for each in fields(Limits)})
ENGINE = Engine(API, DEFAULTS)


async def answer(caller, query, variables=None, api=API):
    return await ENGINE.answer(await ENGINE.prepare({"query": query, "variables": variables}, api), caller)


async def stock_answer(caller, query, variables=None):
    session = caller.session()
    root = API.query(await session.view())
    result = execute(API.schema, parse(query), root, variable_values=variables, middleware=[_resolve])
    result = await result if isawaitable(result) else result
    errors = {"errors": [formatted([each])[0] for each in result.errors]} if result.errors else {}
    return {"data": result.data, **errors, "extensions": {"asOf": format_instant((await session.pin()).settled)}}


def _resolve(introspect, parent, info, /, **arguments):
    resolver = info.schema.get_field(info.parent_type, info.field_name).extensions.get(RESOLVER)

    async def read():
        return (await resolver.read([parent], arguments))[0]

    return read() if resolver else introspect(parent, info, **arguments)

"""A model's types as data, for a client that builds its typed queries as it runs."""

import strawberry

from erstwhile.domain.restrictions import Restrictions
from erstwhile.domain.typed import names
from erstwhile.domain.typed.model import Field, Kind, Model


@strawberry.type(description="A field of a model's type.")
class ModelField:
    name: str = strawberry.field(description="Its name in the typed schema.")
    constant: str | None = strawberry.field(description="Its name in `has` and `by`; null for an inverse list.")
    predicate: str = strawberry.field(description="The predicate of its facts.")
    holds: str = strawberry.field(description="The name of its scalar, enum, type or interface.")
    choices: list[str] | None = strawberry.field(description="The values of its enum, if it holds one.")
    is_link: bool = strawberry.field(description="It holds entities.")
    is_list: bool = strawberry.field(description="It holds several at a time.")
    is_inverse: bool = strawberry.field(description="The entity that has it is the object of its facts.")
    is_hidden: bool = strawberry.field(description="The caller lacks its grant, so cannot filter, sort or total by it.")
    description: str | None = strawberry.field(description="As the model gives it.")


@strawberry.type(description="A type or an interface of a model.")
class ModelType:
    name: str = strawberry.field(description="Its name in the typed schema.")
    plural: str = strawberry.field(description="The root field that lists it.")
    is_interface: bool = strawberry.field(description="It stands for its implementers together.")
    description: str | None = strawberry.field(description="As the model gives it.")
    fields: list[ModelField] = strawberry.field(description="Those besides `id`, `key`, `name`, `history`, `issues`.")


def types_of(model: Model, hidden: Restrictions) -> list[ModelType]:
    return [
        ModelType(
            name=each.name,
            plural=each.plural,
            is_interface=each.is_interface,
            description=each.description,
            fields=[_field(model, field, hidden) for field in each.fields.values()],
        )
        for each in model.types.values()
    ]


def _field(model: Model, field: Field, hidden: Restrictions) -> ModelField:
    holds = field.target or field.kind.value
    return ModelField(
        name=field.name,
        constant=None if field.inverse_of and field.is_list else names.constant(field.name),
        predicate=field.predicate,
        holds=holds,
        choices=[each.name for each in model.enums[holds].values] if field.kind is Kind.ENUM else None,
        is_link=field.kind is Kind.ENTITY,
        is_list=field.is_list,
        is_inverse=field.inverse_of is not None,
        is_hidden=field.predicate in hidden,
        description=field.description,
    )

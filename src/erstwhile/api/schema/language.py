"""A workspace's language. It is no part of the record, so it takes no view."""

from __future__ import annotations

from typing import Annotated

import strawberry

from erstwhile.api.schema.fields import about, field
from erstwhile.api.schema.payloads import UserError
from erstwhile.api.schema.root import Root
from erstwhile.domain.access import Action
from erstwhile.domain.errors import Refusal
from erstwhile.service.caller import Session
from erstwhile.service.search.language import language, set_language


@strawberry.type(description="The result of setting a workspace's language.")
class LanguagePayload:
    language: str | None = strawberry.field(description="Null when refused.")
    user_errors: list[UserError] = strawberry.field(description="What was refused, and why.")


@strawberry.type
class LanguageQuestions(Root):
    @field('The language by whose stems words match in this workspace: "english", unless it has been set.')
    async def language(self) -> str:
        return await language(self.in_view)


@strawberry.type
class LanguageMutations:
    session: strawberry.Private[Session]

    @field("Sets the language by whose stems words match, and indexes the workspace again. Admins only.")
    async def language_set(
        self, language: Annotated[str, about('The name of a Snowball stemmer, such as "german".')]
    ) -> LanguagePayload:
        try:
            self.session.principal.require(Action.ADMINISTER)
            await self.session.close()
            return LanguagePayload(language=await set_language(self.session.workspace, language), user_errors=[])
        except Refusal as refusal:
            return LanguagePayload(language=None, user_errors=[UserError.of(refusal)])

"""Every route. The application, the gate, the metrics and /openapi.json are all made from this table."""

from erstwhile.domain.access import Action
from erstwhile.server.auth.discovery import well_known
from erstwhile.server.graphql import graphiql
from erstwhile.server.graphql.http import GraphQLEndpoint, asks_for_page
from erstwhile.server.graphql.schemas import ApiOf, fixed_api, typed_api
from erstwhile.server.graphql.socket import SocketEndpoint
from erstwhile.server.routes import check, documents, explorer, imports, mcp, openapi, status, transfers
from erstwhile.server.routes.route import ANY, FOLDER, GET, POST, PUBLIC, SOCKET, Route, Table
from erstwhile.server.telemetry.metrics import metrics


def _graphql(path: str, api_of: ApiOf) -> list[Route]:
    return [
        Route(GET, path, graphiql.page, PUBLIC, only_if=asks_for_page),
        Route(ANY, path, GraphQLEndpoint(api_of), Action.READ),
        Route(SOCKET, path, SocketEndpoint(api_of), Action.READ),
    ]


ROUTES = Table(
    [
        *_graphql("/graphql", fixed_api),
        *_graphql("/typed/graphql", typed_api),
        Route(ANY, "/mcp", mcp.McpEndpoint(), Action.READ),
        Route(POST, "/import", imports.ImportEndpoint(), Action.PROPOSE, openapi.IMPORT),
        Route(POST, "/import/outline", imports.outline_file, Action.PROPOSE, openapi.OUTLINE),
        Route(POST, "/documents", documents.ingest_document, Action.PROPOSE, openapi.INGEST),
        Route(GET, "/export", transfers.export, Action.READ, openapi.EXPORT),
        Route(GET, "/archive", transfers.create_archive, about=openapi.CREATE_ARCHIVE),
        Route(POST, "/archive", transfers.restore_archive, about=openapi.RESTORE_ARCHIVE),
        Route(GET, "/check", check.check_workspace, about=openapi.CHECK),
        Route(GET, "/whoami", status.whoami, Action.READ, openapi.WHOAMI, in_workspace=False),
        Route(GET, "/metrics", metrics, Action.MONITOR, openapi.METRICS, in_workspace=False),
        Route(GET, "/healthz", status.alive, PUBLIC, openapi.HEALTH, in_workspace=False),
        Route(GET, "/readyz", status.ready, PUBLIC, openapi.READINESS, in_workspace=False),
        Route(GET, "/openapi.json", openapi.openapi, PUBLIC, openapi.OPENAPI, in_workspace=False),
        Route(GET, "/.well-known/{name:path}", well_known, PUBLIC, in_workspace=False),
        Route(GET, "/", explorer.page, PUBLIC),
        Route(FOLDER, "/explorer", explorer.assets, PUBLIC, in_workspace=False),
        Route(FOLDER, "/graphiql", graphiql.assets, PUBLIC, in_workspace=False),
    ]
)

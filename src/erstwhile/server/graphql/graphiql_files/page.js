"use strict";

const DEFAULT_QUERY = `# Erstwhile answers along two clocks:
#   at    when it was true
#   asOf  when we knew it
# Each takes "now", a year, month, day or
# instant; \`at\` also takes "any".
# Ctrl+Enter runs, Ctrl+Space completes.
{
  facts(at: "2024", asOf: "now", first: 10) {
    nodes {
      subject { name }
      predicate
      object { name }
      value
      validFrom
      validUntil
      recordedAt
    }
  }
}
`;

// The page talks to the address it was loaded from, which names the workspace.
const url = location.origin + location.pathname;

// A browser cannot set headers on a WebSocket, so those of the headers editor travel as connection parameters.
function fetcher(request, options) {
  const wsClient = graphqlWs.createClient({ url: url.replace(/^http/, "ws"), connectionParams: options?.headers });
  return GraphiQL.createFetcher({ url, wsClient, enableIncrementalDelivery: false })(request, options);
}

const link = new URLSearchParams(location.search);

ReactDOM.createRoot(document.getElementById("graphiql")).render(
  React.createElement(GraphiQL, {
    fetcher,
    defaultQuery: DEFAULT_QUERY,
    query: link.get("query") ?? undefined,
    variables: link.get("variables") ?? (link.has("query") ? "" : undefined),
    defaultEditorToolsVisibility: link.has("variables") || undefined,
    isHeadersEditorEnabled: true,
  }),
);

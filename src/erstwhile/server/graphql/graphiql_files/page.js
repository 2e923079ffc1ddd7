"use strict";

const FIRST_QUERY = `# Erstwhile answers along two clocks:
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

const FIRST_TYPED_QUERY = `# Your model's types, along two clocks:
#   at    when it was true
#   asOf  when we knew it
# Ctrl+Space in the view offers its lists,
# and Ctrl+Enter runs.
{
  view(at: "2024", asOf: "now") {
    at
  }
}
`;

// The page talks to the address it was loaded from, which names the workspace, and perhaps a version of its model.
const link = new URLSearchParams(location.search);
const isTyped = /^(\/w\/[^/]+)?\/typed\/graphql$/.test(location.pathname);
const version = String(new URLSearchParams([...link].filter(([name]) => name === "model" || name === "draft")));
const url = location.origin + location.pathname + (version && `?${version}`);

// The two schemas have no query in common, so each has its own tabs and history.
const prefix = isTyped ? "typed:" : "";
const storage = {
  getItem: (key) => localStorage.getItem(prefix + key),
  setItem: (key, value) => localStorage.setItem(prefix + key, value),
  removeItem: (key) => localStorage.removeItem(prefix + key),
  clear: () => {
    for (const key of Object.keys(localStorage)) if (key.startsWith(`${prefix}graphiql:`)) localStorage.removeItem(key);
  },
};

// A browser cannot set headers on a WebSocket, so those of the headers editor travel as connection parameters.
function fetcher(request, options) {
  const headers = withToken(options?.headers ?? {});
  const wsClient = graphqlWs.createClient({ url: url.replace(/^http/, "ws"), connectionParams: headers });
  const send = GraphiQL.createFetcher({ url, wsClient, fetch: explained, enableIncrementalDelivery: false });
  return send(request, { ...options, headers });
}

// A tab that the explorer opens starts with the explorer's token. One in the headers editor takes its place.
function withToken(headers) {
  const token = sessionStorage.getItem("erstwhile.token");
  const isGiven = Object.keys(headers).some((name) => name.toLowerCase() === "authorization");
  return token && !isGiven ? { ...headers, Authorization: `Bearer ${token}` } : headers;
}

async function explained(...request) {
  const response = await fetch(...request);
  if (response.status !== 401) return response;
  const advice = 'Open the Headers tab below the query, and enter {"Authorization": "Bearer TOKEN"}.';
  const { errors } = await response.json();
  return Response.json({ errors: [{ message: advice }, ...errors] }, { status: 401 });
}

ReactDOM.createRoot(document.getElementById("graphiql")).render(
  React.createElement(GraphiQL, {
    fetcher,
    storage,
    defaultQuery: isTyped ? FIRST_TYPED_QUERY : FIRST_QUERY,
    query: link.get("query") ?? undefined,
    variables: link.get("variables") ?? (link.has("query") ? "" : undefined),
    defaultEditorToolsVisibility: link.has("variables") || undefined,
    isHeadersEditorEnabled: true,
  }),
);

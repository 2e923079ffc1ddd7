/** Everything that leaves the page goes through here: GraphQL, uploads and the subscription. */
import { createClient } from "graphql-ws";
import { parseJson, printJson } from "../lib/json";

export interface Operation<Result, Variables> {
  name: string;
  text: string;
  /** Never set: it carries the types. */
  types?: (variables: Variables) => Result;
}

export class ApiError extends Error {
  /** The HTTP status, or 0 if the server did not answer. */
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

const named = location.pathname.match(/^\/w\/([^/]+)\//)?.[1];
const base = named ? `/w/${named}` : "";
export const workspace = named ?? "default";

const TOKEN = "erstwhile.token";
export const hasToken = () => sessionStorage.getItem(TOKEN) !== null;

/** The token lasts as long as the tab. Reloading drops whatever the previous one was allowed to see. */
export function switchToken(token: string | null) {
  if (token) sessionStorage.setItem(TOKEN, token);
  else sessionStorage.removeItem(TOKEN);
  location.reload();
}

function credentials(): Record<string, string> {
  return hasToken() ? { Authorization: `Bearer ${sessionStorage.getItem(TOKEN)}` } : {};
}

export interface Reply<Body> {
  status: number;
  body: Body & { errors?: { message: string }[] };
}

export async function post<Body>(path: string, content: BodyInit, contentType: string): Promise<Reply<Body>> {
  const headers = { Accept: "application/json", "Content-Type": contentType, ...credentials() };
  let status: number;
  let text: string;
  try {
    const response = await fetch(base + path, { method: "POST", body: content, headers });
    status = response.status;
    text = await response.text();
  } catch {
    throw new ApiError("The server did not answer. Is it still running?", 0);
  }
  try {
    return { status, body: parseJson(text) as Reply<Body>["body"] };
  } catch {
    throw new ApiError(text.startsWith("<") || !text ? `The server answered with status ${status}.` : text, status);
  }
}

export async function request<Result, Variables>(operation: Operation<Result, Variables>, variables: Variables) {
  const content = printJson({ query: operation.text, variables });
  const { status, body } = await post<{ data?: Result }>("/graphql", content, "application/json");
  if (body.data && !body.errors) return body.data;
  throw new ApiError(body.errors?.[0]?.message ?? `The server answered with status ${status}.`, status);
}

/** Follows a subscription, reconnecting for ever. Returns the function that stops it. */
export function subscribe(
  operation: { text: string },
  on: { event: () => void; connection: (up: boolean) => void },
): () => void {
  const pause = () => new Promise<void>((resolve) => setTimeout(resolve, 2000));
  const client = createClient({
    url: `${location.origin.replace(/^http/, "ws")}${base}/graphql`,
    connectionParams: credentials,
    retryAttempts: 0,
    on: { connected: () => on.connection(true) },
  });
  let stopped = false;
  const resume = () => {
    on.connection(false);
    pause().then(start);
  };
  const start = () => {
    if (!stopped) client.subscribe({ query: operation.text }, { next: on.event, error: resume, complete: resume });
  };
  start();
  return () => {
    stopped = true;
    client.dispose();
  };
}

export function graphiqlUrl<Variables>(operation: Operation<unknown, Variables>, variables: Variables): string {
  return `${base}/graphql?${new URLSearchParams({ query: operation.text, variables: printJson(variables, 2) })}`;
}

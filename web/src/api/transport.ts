/** Everything that leaves the page goes through here: GraphQL, uploads and the subscription. */
import { createClient } from "graphql-ws";
import { parseJson, printJson } from "../lib/json";

export interface Operation<Result, Variables> {
  name: string;
  text: string;
  /** The typed endpoint and its version, for one that is not sent to /graphql. */
  path?: string;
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

export const workspaceUrl = (name: string) => (name === "default" ? "/" : `/w/${name}/`);

const NDJSON = "application/x-ndjson";
const TOKEN = "erstwhile.token";
export const hasToken = () => sessionStorage.getItem(TOKEN) !== null;

/** The token lasts as long as the tab. Reloading drops whatever the previous one was allowed to see. */
export function switchToken(token: string | null) {
  if (token) sessionStorage.setItem(TOKEN, token);
  else sessionStorage.removeItem(TOKEN);
  location.reload();
}

function credentials(token = sessionStorage.getItem(TOKEN)): Record<string, string> {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

export interface Reply<Body> {
  status: number;
  body: Body & { errors?: { message: string }[] };
}

const whole = (response: Response) => response.text();

async function send<Body>(url: string, options: RequestInit, read = whole): Promise<Reply<Body>> {
  let status: number;
  let text: string;
  try {
    const response = await fetch(url, { ...options, headers: { Accept: "application/json", ...options.headers } });
    status = response.status;
    text = await read(response);
  } catch {
    throw new ApiError("The server did not answer. Is it still running?", 0);
  }
  try {
    return { status, body: parseJson(text) as Reply<Body>["body"] };
  } catch {
    throw new ApiError(text.startsWith("<") || !text ? `The server answered with status ${status}.` : text, status);
  }
}

export function refusal({ status, body }: Reply<unknown>): ApiError {
  return new ApiError(body.errors?.[0]?.message ?? `The server answered with status ${status}.`, status);
}

export function post<Body>(path: string, body: BodyInit, contentType: string) {
  return send<Body>(base + path, { method: "POST", body, headers: { "Content-Type": contentType, ...credentials() } });
}

/** Sends a file. The answer is lines of JSON: `onLine` hears of each, and the last one is the reply. */
export function upload<Body>(path: string, file: File, signal: AbortSignal, onLine: (line: object) => void) {
  const headers = { "Content-Type": "application/octet-stream", Accept: NDJSON, ...credentials() };
  return send<Body>(base + path, { method: "POST", body: file, headers, signal }, async (response) => {
    if (!response.body || response.headers.get("Content-Type") !== NDJSON) return response.text();
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let [last, rest] = ["", ""];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      const lines = (rest + part.value).split("\n");
      rest = lines.pop() ?? "";
      for (last of lines) onLine(JSON.parse(last));
    }
    return last;
  });
}

export interface Identity {
  name: string;
  role: "READER" | "PROPOSER" | "WRITER" | "ADMIN";
  /** False on a server with no tokens, where whoever is at the machine is an admin. */
  signedIn: boolean;
  workspaces: string[];
}

export async function whoami(token?: string): Promise<Identity> {
  const reply = await send<Identity>("/whoami", { headers: credentials(token) });
  if (reply.status !== 200) throw refusal(reply);
  return reply.body;
}

export async function request<Result, Variables>(operation: Operation<Result, Variables>, variables: Variables) {
  const content = printJson({ query: operation.text, variables });
  const reply = await post<{ data?: Result }>(operation.path ?? "/graphql", content, "application/json");
  if (!reply.body.data || reply.body.errors) throw refusal(reply);
  return reply.body.data;
}

/** Follows a subscription, reconnecting for ever. Returns the function that stops it. */
export function subscribe(
  operation: { text: string },
  on: { event: () => void; connection: (up: boolean) => void },
): () => void {
  const pause = () => new Promise<void>((resolve) => setTimeout(resolve, 2000));
  const client = createClient({
    url: `${location.origin.replace(/^http/, "ws")}${base}/graphql`,
    connectionParams: () => credentials(),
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
  const path = operation.path ? `${operation.path}&` : "/graphql?";
  return `${base}${path}${new URLSearchParams({ query: operation.text, variables: printJson(variables, 2) })}`;
}

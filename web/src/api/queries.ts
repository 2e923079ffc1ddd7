/** Cached reads. While a new answer loads the last one stays, so that moving a slider never blanks the page. */
import {
  type Query as CachedQuery,
  type InfiniteData,
  keepPreviousData,
  QueryCache,
  QueryClient,
  type UseInfiniteQueryResult,
  useInfiniteQuery,
  useQuery,
} from "@tanstack/preact-query";
import { createContext } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Live } from "./generated";
import { ApiError, type Operation, request, subscribe } from "./transport";

export const cache: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    // A token can be revoked at any moment. Asking again who we are brings up the sign-in.
    onError(error, { queryKey }) {
      const turnedAway = error instanceof ApiError && [401, 404].includes(error.status);
      if (turnedAway && queryKey[0] !== "whoami") cache.invalidateQueries({ queryKey: ["whoami"] });
    },
  }),
  defaultOptions: {
    queries: {
      staleTime: 60_000,
      gcTime: 60_000,
      // The server is often on this machine, where being offline does not matter.
      networkMode: "always",
      retry: (failures, error) => failures < 2 && error instanceof ApiError && [0, 429, 503].includes(error.status),
      refetchOnReconnect: true,
      placeholderData: keepPreviousData,
    },
    mutations: { networkMode: "always" },
  },
});

/** What every read gives, and what `Loaded` shows. */
export interface Read<Data> {
  data: Data | undefined;
  error: Error | null;
  /** The data answers an earlier question, and the answer to this one is on its way. */
  outdated: boolean;
  /** Fetches the next page, if there is one. */
  more?: () => void;
  fetchingMore?: boolean;
}

interface Query<Data> {
  data: Data | undefined;
  error: Error | null;
  isPlaceholderData: boolean;
  isFetching: boolean;
}

/** While a read that failed is tried again, it is waiting, and no longer failed. */
export const readOf = <Data>({ data, error, isPlaceholderData, isFetching }: Query<Data>): Read<Data> => ({
  data,
  error: isFetching ? null : error,
  outdated: isPlaceholderData || (isFetching && error !== null),
});

export function pagesOf<Page, Item>(
  query: UseInfiniteQueryResult<InfiniteData<Page>>,
  items: (page: Page) => Item[],
): Read<Item[]> {
  return {
    ...readOf(query),
    data: query.data?.pages.flatMap(items),
    more: query.hasNextPage ? () => query.fetchNextPage({ cancelRefetch: false }) : undefined,
    fetchingMore: query.isFetchingNextPage,
  };
}

/** Several reads that are shown as one: it has data once all have, and fails or waits if any does. */
export function together<Parts extends unknown[]>(
  ...reads: { [Index in keyof Parts]: Read<Parts[Index]> }
): Read<Parts> {
  return {
    data: reads.every((read) => read.data !== undefined) ? (reads.map((read) => read.data) as Parts) : undefined,
    error: reads.find((read) => read.error)?.error ?? null,
    outdated: reads.some((read) => read.outdated),
  };
}

export const isSettled = (read: Read<unknown>) => read.data !== undefined && !read.outdated;

export function useRead<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: Variables,
  enabled = true,
): Read<Result> {
  return readOf(
    useQuery({ queryKey: [operation.name, variables], queryFn: () => request(operation, variables), enabled }),
  );
}

interface Connection<Node> {
  nodes: Node[];
  totalCount?: number | null;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** One list from several questions. Each step reads the next page of all that have one. */
export function usePagesOfEach<Result, Variables, Node>(
  operation: Operation<Result, Variables>,
  questions: Variables[],
  connection: (result: Result) => Connection<Node> | undefined,
  enabled = true,
  refetchInterval?: number,
): Read<Node[]> & { total?: number } {
  const query = useInfiniteQuery({
    refetchInterval,
    queryKey: [operation.name, "pages", questions],
    queryFn: ({ pageParam }) =>
      Promise.all(
        pageParam.map(async (variables) => ({ variables, found: connection(await request(operation, variables)) })),
      ),
    initialPageParam: questions,
    getNextPageParam(step) {
      const next = step.flatMap(({ variables, found }) =>
        found?.pageInfo.hasNextPage ? [{ ...variables, after: found.pageInfo.endCursor }] : [],
      );
      return next.length ? next : null;
    },
    enabled,
  });
  const totals = query.data?.pages[0]?.map(({ found }) => (found ? (found.totalCount ?? Number.NaN) : 0));
  const total = totals?.reduce((a, b) => a + b, 0);
  return {
    ...pagesOf(query, (step) => step.flatMap(({ found }) => found?.nodes ?? [])),
    total: Number.isNaN(total) ? undefined : total,
  };
}

export const usePages = <Result, Variables, Node>(
  operation: Operation<Result, Variables>,
  variables: Variables,
  connection: (result: Result) => Connection<Node> | undefined,
  enabled = true,
  refetchInterval?: number,
) => usePagesOfEach(operation, [variables], connection, enabled, refetchInterval);

const due = new Map<CachedQuery, Promise<void>>();

/** A read that is under way is left to finish, and may be of the record before: it is then asked again, once. */
async function askAgain(query: CachedQuery) {
  await query.promise?.catch(() => {});
  due.delete(query);
  await cache.invalidateQueries({ predicate: (each) => each === query });
}

/** Each read goes by itself, so that a slow one holds up no other. */
export async function refresh() {
  const queries = cache.getQueryCache().getAll();
  for (const query of queries) if (!due.has(query)) due.set(query, askAgain(query));
  await Promise.all(queries.map((query) => due.get(query)));
}

/** Whatever made one read fail has usually failed others, so all are tried again. */
export const retryFailed = () =>
  cache.refetchQueries({ type: "active", predicate: ({ state }) => state.error !== null });

/** Whether the feed of changes is connected; undefined until that is known. */
export const Connected = createContext<boolean | undefined>(undefined);

/** Keeps every read current, and returns what `Connected` is to hold. */
export function useLive() {
  const [connected, setConnected] = useState<boolean>();
  useEffect(() => {
    let dropped = false;
    let pending = false;
    // One commit can bring thousands of changes.
    const refreshSoon = () => {
      if (pending) return;
      pending = true;
      setTimeout(() => {
        pending = false;
        refresh();
      }, 300);
    };
    return subscribe(Live, {
      event: refreshSoon,
      connection(up) {
        setConnected(up);
        if (up && dropped) refreshSoon();
        if (!up && !dropped) cache.invalidateQueries({ queryKey: ["whoami"] });
        dropped = !up;
      },
    });
  }, []);
  return connected;
}

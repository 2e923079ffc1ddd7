/** Cached reads. While a new answer loads the last one stays, so that moving a slider never blanks the page. */
import { keepPreviousData, QueryCache, QueryClient, useInfiniteQuery, useQuery } from "@tanstack/preact-query";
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

export function useRead<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: Variables,
  enabled = true,
) {
  return useQuery({ queryKey: [operation.name, variables], queryFn: () => request(operation, variables), enabled });
}

interface Connection<Node> {
  nodes: Node[];
  totalCount?: number | null;
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export function usePages<Result, Variables, Node>(
  operation: Operation<Result, Variables>,
  variables: Variables,
  connection: (result: Result) => Connection<Node> | undefined,
  enabled = true,
  refetchInterval?: number,
) {
  const query = useInfiniteQuery({
    refetchInterval,
    queryKey: [operation.name, "pages", variables],
    queryFn: async ({ pageParam: after }) => connection(await request(operation, { ...variables, after })) ?? null,
    initialPageParam: null as string | null,
    getNextPageParam: (page) => (page?.pageInfo.hasNextPage ? page.pageInfo.endCursor : null),
    enabled,
  });
  const pages = query.data?.pages;
  return {
    data: pages?.flatMap((page) => page?.nodes ?? []),
    total: pages?.[0]?.totalCount,
    settled: query.isSuccess && !query.isPlaceholderData,
    error: query.error,
    refetch: query.refetch,
    more: query.hasNextPage ? () => query.fetchNextPage() : undefined,
  };
}

export const refresh = () => cache.invalidateQueries();

/** Keeps every read current, and returns whether the feed is connected. */
export function useLive(): boolean {
  const [connected, setConnected] = useState(false);
  useEffect(() => {
    let dropped = false;
    let pending = false;
    let queue = Promise.resolve();
    // One commit can bring thousands of changes: at most one refresh runs, and one waits behind it.
    const refreshSoon = () => {
      if (pending) return;
      pending = true;
      queue = queue.then(async () => {
        await new Promise((resolve) => setTimeout(resolve, 300));
        pending = false;
        await refresh();
      });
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

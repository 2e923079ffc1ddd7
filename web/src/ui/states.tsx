/** How loading, nothing and failure look. */
import { CircleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useNavigation } from "../state/navigation";

export function Loading() {
  return (
    <div class="skeleton" role="status" aria-label="Loading">
      <i />
      <i />
      <i />
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

export function Problem({ children }: { children: ComponentChildren }) {
  return (
    <div class="problem" role="alert">
      <CircleAlert size={16} />
      <div>{children}</div>
    </div>
  );
}

export function Failure({ error, retry }: { error: Error; retry: () => void }) {
  const { route, go } = useNavigation();
  return (
    <Problem>
      <p>{error.message}</p>
      <div class="actions">
        <button type="button" onClick={() => retry()}>
          Try again
        </button>
        {(route.at !== "now" || route.asOf !== "now") && (
          <button type="button" onClick={() => go({ at: "now", asOf: "now" })}>
            Back to now
          </button>
        )}
      </div>
    </Problem>
  );
}

export interface Pending<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => void;
  more?: () => void;
}

/** Shows a read's answer, or else why there is none yet. */
export function Loaded<Data>({ read, children }: { read: Pending<Data>; children: (data: Data) => ComponentChildren }) {
  if (read.error) return <Failure error={read.error} retry={read.refetch} />;
  if (read.data === undefined) return <Loading />;
  return (
    <>
      {children(read.data)}
      {read.more && (
        <button type="button" class="more" onClick={read.more}>
          Show more
        </button>
      )}
    </>
  );
}

/** How loading, nothing and failure look. */
import { CircleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { type Read, retryFailed } from "../api/queries";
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

export function Failure({ error, retry = retryFailed }: { error: Error; retry?: () => void }) {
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

/** Dims whatever follows it, and brings up `Waiting`. */
export const Outdated = () => <i class="outdated" hidden />;

/** Shows a read's answer, or else why there is none yet. The last answer stays, dimmed, until the next has come. */
export function Loaded<Data>({ read, children }: { read: Read<Data>; children: (data: Data) => ComponentChildren }) {
  if (read.error) return <Failure error={read.error} />;
  if (read.data === undefined) return <Loading />;
  return (
    <>
      {read.outdated && <Outdated />}
      {children(read.data)}
      <More read={read} />
    </>
  );
}

export function More({ read }: { read: Read<unknown> }) {
  if (!read.more) return null;
  return (
    <button type="button" class="more" aria-disabled={read.fetchingMore} onClick={read.more}>
      {read.fetchingMore ? "Loading…" : "Show more"}
    </button>
  );
}

/** Says that what is on the page may not be the answer. */
export function Waiting({ connected }: { connected: boolean | undefined }) {
  return (
    <div class="waiting" role="status">
      <p class="for-answer">Loading. The dimmed answer is the previous one.</p>
      {connected === false && <p>Not connected to the server. This may be out of date.</p>}
    </div>
  );
}

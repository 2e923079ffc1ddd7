import { useMutation, useQuery } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import { DocumentText } from "../api/generated";
import { isSettled, readOf, refresh, useRead } from "../api/queries";
import { post, refusal } from "../api/transport";
import { Fields } from "../edit/Fields";
import { type Field, happened, instant } from "../edit/forms";
import { count } from "../lib/facts";
import { useMayWrite } from "../state/access";
import { Dialog } from "../ui/Dialog";
import { Details } from "../ui/parts";
import { Loading, Problem } from "../ui/states";

export interface Ingested {
  source: string;
  status: "created" | "updated" | "unchanged" | "proposed";
  title: string | null;
  occurredAt: string | null;
  characters: number;
  proposal: string | null;
  notes: string[];
}

const forThePage = (message: string) => message.replace(" with --encoding", "").replace("`erstwhile import`", "Import");

async function ingest(file: File, options: Record<string, string | undefined>): Promise<Ingested> {
  const given = Object.entries({ filename: file.name, ...options }).filter(([, value]) => value) as string[][];
  const reply = await post<Ingested>(`/documents?${new URLSearchParams(given)}`, file, "application/octet-stream");
  if (reply.status !== 200) throw refusal(reply);
  return reply.body;
}

const ENCODINGS = ["", "cp1250", "cp1251", "cp1253", "cp1254", "koi8-r", "mac-roman", "shift_jis", "gb18030", "big5"];

interface Props {
  file: File;
  /** How many more files wait behind it. */
  behind: number;
  onDone(stored?: Ingested): void;
}

/** Has the server read the file in a dry run, and stores it once that has been seen. */
export function AddDocument({ file, behind, onDone }: Props) {
  const [values, setValues] = useState<Record<string, string>>({ source: file.name.normalize() });
  const { encoding } = values;
  const source = values.source?.trim() ?? "";
  const preview = readOf<Ingested>(
    useQuery({
      queryKey: ["document", file.name, file.size, file.lastModified, encoding],
      // Under a key that nothing has, so that the answer tells of the file alone.
      queryFn: () => ingest(file, { source: `preview-${Date.now()}`, encoding, "dry-run": "true" }),
      staleTime: "static",
      gcTime: 0,
    }),
  );
  const present = useRead(DocumentText, { key: source }, source !== "");
  const store = useMutation({
    // The values are passed in: a mutation gets its new closure only after the next paint.
    mutationFn: ({ occurredAt, ...options }: typeof values) =>
      ingest(file, { ...options, "occurred-at": instant(occurredAt) }),
    onSuccess(stored) {
      onDone(stored);
      refresh();
    },
  });
  const read = preview.error ? undefined : preview.data;
  const doubtsEncoding = [preview.error?.message, ...(read?.notes ?? [])].some((text) => text?.includes("--encoding"));
  const fields: Field[] = [
    { name: "title", label: "Title", placeholder: read?.title ?? "" },
    { name: "source", label: "Key", required: true, half: true },
    {
      ...happened(),
      hint: read?.occurredAt ? "Leave it empty for the email's own." : "It dates facts that give no start.",
    },
    { name: "encoding", label: "Encoding", control: ENCODINGS, when: () => doubtsEncoding || Boolean(encoding) },
  ];
  const error = preview.error ?? present.error ?? store.error;
  const replaced = source && isSettled(present) && present.data?.source;
  const mayWrite = useMayWrite();
  return (
    <Dialog
      title={`Add ${file.name}`}
      about={`It becomes a source, which search finds and quotes are checked against.${behind ? ` ${count(behind, "more file")} to go.` : ""}`}
      action={!mayWrite ? "Propose" : replaced ? "Store as a new version" : "Store"}
      disabled={!read || !isSettled(preview) || !isSettled(present) || store.isPending}
      locked={store.isPending}
      onSubmit={() => store.mutate({ ...values, source })}
      onClose={() => onDone()}
    >
      <Fields fields={fields} values={values} onChange={setValues} />
      {read ? (
        <div role="status">
          <Details rows={{ Text: count(read.characters, "character"), "Sent (UTC)": read.occurredAt }} />
          {read.notes.map((note) => (
            <p key={note} class="note">
              {forThePage(note)}
            </p>
          ))}
          {replaced && (
            <p class="doubt">
              This key is taken by “{replaced.title ?? replaced.key}”. Its text would be replaced from now on.
            </p>
          )}
        </div>
      ) : (
        !error && <Loading />
      )}
      {error && <Problem>{forThePage(error.message)}</Problem>}
    </Dialog>
  );
}

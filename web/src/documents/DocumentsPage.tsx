import { FilePlus } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Documents } from "../api/generated";
import { usePages } from "../api/queries";
import { count } from "../lib/facts";
import { showDate } from "../lib/time";
import { useMayEdit } from "../state/access";
import { Link, toDocument, toProposal, useNavigation } from "../state/navigation";
import { announce } from "../state/notice";
import { PageHead } from "../ui/Page";
import { GraphiQL } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";
import { AddDocument, type Ingested } from "./AddDocument";
import { ENDINGS, offer, useOffered } from "./offered";
import { Reader } from "./Reader";

const OUTCOMES = {
  created: "is stored.",
  updated: "is stored as a new version.",
  unchanged: "was on record as it is. Nothing changed.",
  proposed: "is not recorded yet. It waits in Review.",
};

function Shelf() {
  const variables = { asOf: useNavigation().view.asOf };
  const read = usePages(Documents, variables, (result) => result.sources);
  const picker = useRef<HTMLInputElement>(null);
  const mayEdit = useMayEdit();
  const about = `${read.total ? count(read.total, "source") : "Sources"}, to read with the facts that rest on them.`;
  return (
    <div class="page">
      <PageHead title="Documents" about={about}>
        {mayEdit && (
          <button type="button" class="primary" onClick={() => picker.current?.click()}>
            <FilePlus size={15} /> <span class="wide-only">Add documents</span>
          </button>
        )}
        <GraphiQL operation={Documents} variables={variables} />
      </PageHead>
      <input
        ref={picker}
        type="file"
        accept={[...ENDINGS, ".txt", ".text"].join()}
        multiple
        hidden
        onChange={({ currentTarget: input }) => {
          offer([...(input.files ?? [])]);
          input.value = "";
        }}
      />
      <Loaded read={read}>
        {(sources) =>
          sources.length ? (
            <ul class="paper shelf">
              {sources.map(({ key, title, occurredAt }) => (
                <li key={key}>
                  <Link class="plain" to={toDocument(key)}>
                    <b>{title ?? key}</b>
                  </Link>
                  <div class="note dotted">
                    {title && <span>{key}</span>}
                    <span>{occurredAt ? showDate(occurredAt) : "undated"}</span>
                  </div>
                </li>
              ))}
            </ul>
          ) : (
            <Empty title="No documents at this point">
              {mayEdit && "Drop a PDF, a Word file, a web page, a note or an email here."}
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}

export function DocumentsPage() {
  const { route, go } = useNavigation();
  const [file, ...behind] = useOffered();
  const done = (stored?: Ingested) => {
    offer(behind);
    if (!stored) return;
    announce(`${stored.source} ${OUTCOMES[stored.status]}`);
    if (behind.length) return;
    go({ ...(stored.proposal ? toProposal(stored.proposal) : toDocument(stored.source)), asOf: "now" });
  };
  return (
    <>
      {route.document ? <Reader key={route.document} /> : <Shelf />}
      {file && <AddDocument key={`${behind.length} ${file.name}`} file={file} behind={behind.length} onDone={done} />}
    </>
  );
}

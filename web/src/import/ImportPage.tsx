/** An import in steps. The step is in the URL; the file and the choices are in the draft. */
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { ImportSources } from "../api/generated";
import { refresh } from "../api/queries";
import { outcomeOf } from "../edit/EditDialog";
import { useMayEdit, useMayWrite } from "../state/access";
import { Link, useNavigation } from "../state/navigation";
import { announce } from "../state/notice";
import { readRoute } from "../state/route";
import { PageHead } from "../ui/Page";
import { GraphiQL } from "../ui/parts";
import { Empty, Problem } from "../ui/states";
import { ColumnsStep } from "./ColumnsStep";
import { commit, type Draft, discard, look, preview, stop, useDraft } from "./draft";
import { FilePicker } from "./FilePicker";
import { FileStep } from "./FileStep";
import { OptionsStep } from "./OptionsStep";
import { PreviewStep } from "./PreviewStep";
import { FileChanged } from "./server";

const STEPS = [
  { step: "", name: "File", title: "Check the first rows" },
  { step: "columns", name: "Columns", title: "Say what each column holds" },
  { step: "options", name: "Options", title: "Dates and options" },
  { step: "preview", name: "Preview", title: "What would change" },
] as const;
const STAGES = { reading: "Reading the file", checking: "Checking the rows", writing: "Working out the changes" };

function Working({ draft: { doing, progress } }: { draft: Draft }) {
  const words =
    doing === "import" && progress?.stage === "writing" ? "Importing" : STAGES[progress?.stage ?? "reading"];
  return (
    <label class="working grow note">
      {words}…
      <progress key={progress?.stage} {...(progress?.total && { value: progress.done, max: progress.total })} />
    </label>
  );
}

function Failed({ draft: { failure }, retry }: { draft: Draft; retry(): void }) {
  if (!failure) return null;
  return (
    <Problem>
      <p>{failure.message}</p>
      <div class="actions">
        {failure instanceof FileChanged ? (
          <FilePicker label="Choose it again" />
        ) : (
          <button type="button" onClick={retry}>
            Try again
          </button>
        )}
      </div>
    </Problem>
  );
}

function Steps({ draft }: { draft: Draft }) {
  const { route, go } = useNavigation();
  const verb = useMayWrite() ? "Import" : "Propose";
  const { outline, report, doing, failure } = draft;
  const isOpen = outline?.errors.length === 0;
  const isImporting = doing === "import";
  const asked = STEPS.findIndex(({ step }) => step === route.step);
  const place = isImporting ? STEPS.length - 1 : isOpen ? Math.max(asked, 0) : 0;
  const { step, title } = STEPS[place] ?? STEPS[0];
  const [back, next] = [STEPS[place - 1], STEPS[place + 1]];
  const isReady = report?.ok && draft.isCurrent && !doing && !failure;

  // Faults are shown under the heading, which on a phone is out of sight of the buttons.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [step]);
  const fault = failure ?? (report?.ok ? undefined : report?.errors[0]?.message) ?? outline?.errors[0]?.message;
  useEffect(() => {
    heading.current?.scrollIntoView({ block: "nearest" });
  }, [step, fault]);

  async function finish() {
    const made = await commit();
    if (!made) return;
    announce(outcomeOf(made.recordedAt, Boolean(made.proposal)));
    if (readRoute(location.search).page === "import") go({ page: "graph", asOf: "now" });
    discard();
    refresh();
  }

  return (
    <>
      {isOpen && (
        <nav class="segments" aria-label="Steps">
          {STEPS.map((each, at) => (
            <Link key={each.step} to={{ step: each.step }} aria-current={at === place}>
              {each.name}
            </Link>
          ))}
        </nav>
      )}
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <Failed draft={draft} retry={() => (step === "preview" ? preview() : look())} />
      <fieldset class="stack" aria-label={title} disabled={isImporting || (doing === "outline" && step === "columns")}>
        {outline && step === "" && <FileStep draft={draft} outline={outline} />}
        {outline && step === "columns" && <ColumnsStep mapping={draft.mapping} outline={outline} />}
        {step === "options" && <OptionsStep draft={draft} />}
        {step === "preview" && <PreviewStep draft={draft} />}
      </fieldset>
      <footer class="line">
        <button type="button" onClick={isImporting ? stop : discard}>
          Cancel
        </button>
        {doing ? <Working draft={draft} /> : <span class="grow" />}
        {back && !isImporting && (
          <Link class="button" to={{ step: back.step }}>
            Back
          </Link>
        )}
        {next && isOpen && (
          <Link class="button primary" to={{ step: next.step }}>
            Next
          </Link>
        )}
        {!next && (
          <button type="button" class="primary" aria-disabled={!isReady} onClick={() => isReady && finish()}>
            {verb}
          </button>
        )}
      </footer>
    </>
  );
}

export function ImportPage() {
  const draft = useDraft();
  if (!useMayEdit()) return <Empty title="You may not import">Your token can only read this workspace.</Empty>;
  return (
    <div class="page import">
      <PageHead
        title={draft ? `Import ${draft.file.name}` : "Import a file"}
        about="It becomes one commit. Nothing is written until you have seen the preview."
      >
        <GraphiQL operation={ImportSources} variables={{}} compact />
      </PageHead>
      {draft ? (
        <Steps draft={draft} />
      ) : (
        <div class="landing">
          <strong>Drop a file here</strong>
          <p class="note">CSV, TSV, Excel, JSON, JSON Lines or RDF. Each row may be an entity or a fact.</p>
          <FilePicker label="Choose a file" primary />
        </div>
      )}
    </div>
  );
}

import { Check, Upload } from "lucide-preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { WholeGraph, Workspace, type WorkspaceQuery } from "./api/generated";
import { refresh, useLive, useRead } from "./api/queries";
import { OpenForm } from "./edit/EditButton";
import { EditDialog } from "./edit/EditDialog";
import type { Form } from "./edit/forms";
import { ImportDialog } from "./edit/ImportDialog";
import { useFileDrop } from "./edit/useFileDrop";
import { EntityPanel } from "./entity/EntityPanel";
import { PlotPage } from "./entity/Plot";
import { reserveColours } from "./graph/drawing";
import { GraphStage } from "./graph/GraphStage";
import { EVERYTHING, type Scope, useScope } from "./graph/scope";
import { Header } from "./Header";
import { ChangesPage } from "./pages/Changes";
import { ComparePanel } from "./pages/Compare";
import { ReviewPage } from "./pages/Review";
import { Start } from "./pages/Start";
import { FactPanel } from "./panels/FactPanel";
import { PathsPanel } from "./panels/PathsPanel";
import { SourcePanel } from "./panels/SourcePanel";
import { Welcome } from "./panels/Welcome";
import { useMayEdit } from "./state/access";
import { useNavigation } from "./state/navigation";
import { TimeBar } from "./time/TimeBar";
import { Loaded } from "./ui/states";

function Body({ workspace, scope, live }: { workspace: WorkspaceQuery; scope: Scope; live: boolean }) {
  const { route } = useNavigation();
  const page = route.page === "plot" && !(route.entity && route.plot) ? "graph" : route.page;
  const predicates = useMemo(
    () => workspace.predicates.filter(({ valueType }) => !valueType || valueType === "ENTITY").map(({ key }) => key),
    [workspace],
  );

  useEffect(() => {
    for (const scroller of document.querySelectorAll("main, .stage")) scroller.scrollTo(0, 0);
  }, [page]);

  function stage() {
    if (page === "changes") return <ChangesPage live={live} />;
    if (page === "review") return <ReviewPage />;
    if (page === "plot") return <PlotPage key={route.entity + route.plot} />;
    return <GraphStage scope={scope} predicates={predicates} />;
  }

  function panel() {
    if (route.source) return <SourcePanel key={route.source} />;
    if (route.fact) return <FactPanel key={route.fact} />;
    if (route.entity) return <EntityPanel key={route.entity} scope={scope} />;
    if (page === "compare") return <ComparePanel />;
    if (page !== "graph") return null;
    return route.pathFrom ? <PathsPanel /> : <Welcome scope={scope} entities={workspace.entities.totalCount} />;
  }

  const side = panel();
  return (
    <>
      <div class="stage">{stage()}</div>
      {side && (
        <section class="panel" aria-label="Details" key={[route.source, route.fact, route.entity].join()}>
          {side}
        </section>
      )}
    </>
  );
}

export function App() {
  const { route, go } = useNavigation();
  const workspace = useRead(Workspace, {});
  const overview = useRead(WholeGraph, EVERYTHING);
  reserveColours(overview.data?.entities.nodes ?? []);
  const scope = useScope(workspace.data);
  const live = useLive();

  const [form, setForm] = useState<Form | null>(null);
  const [file, setFile] = useState<File | null>(null);
  const [message, setMessage] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const dragging = useFileDrop(useMayEdit() && !form && !file, setFile);
  const chooseFile = () => picker.current?.click();
  const close = () => {
    setForm(null);
    setFile(null);
  };
  const done = (text: string) => {
    close();
    setMessage(text);
    go({ asOf: "now" });
    refresh();
  };
  useEffect(() => {
    const timer = setTimeout(() => setMessage(""), 6000);
    return () => clearTimeout(timer);
  }, [message]);

  return (
    <OpenForm.Provider value={setForm}>
      <Header scope={scope} chooseFile={chooseFile} />
      <TimeBar scope={scope} />
      <main>
        <Loaded
          read={{ data: overview.data && workspace.data, error: workspace.error ?? overview.error, refetch: refresh }}
        >
          {(data) =>
            data.head || route.page === "review" ? (
              <Body workspace={data} scope={scope} live={live} />
            ) : (
              <Start chooseFile={chooseFile} />
            )
          }
        </Loaded>
      </main>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          setFile(input.files?.[0] ?? null);
          input.value = "";
        }}
      />
      {form && <EditDialog form={form} onClose={close} onDone={done} />}
      {file && <ImportDialog file={file} onClose={close} onDone={done} />}
      {dragging && (
        <div class="drop-zone">
          <Upload size={28} />
          Drop the file to preview its import
        </div>
      )}
      <div role="status">
        {message && (
          <p class="toast">
            <Check size={15} /> {message}
          </p>
        )}
      </div>
    </OpenForm.Provider>
  );
}

import { Upload } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { WholeGraph, Workspace, type WorkspaceQuery } from "./api/generated";
import { Connected, refresh, together, useLive, useRead } from "./api/queries";
import { isDocument, offer } from "./documents/offered";
import { OpenForm } from "./edit/EditButton";
import { EditDialog } from "./edit/EditDialog";
import type { Form } from "./edit/forms";
import { useFileDrop } from "./edit/useFileDrop";
import { EntityPanel } from "./entity/EntityPanel";
import { reserveColours } from "./graph/drawing";
import { EVERYTHING, type Scope, useScope } from "./graph/scope";
import { Header } from "./Header";
import { choose } from "./import/draft";
import { PAGES } from "./pages";
import { ComparePanel } from "./pages/Compare";
import { Start } from "./pages/Start";
import { FactPanel } from "./panels/FactPanel";
import { PathsPanel } from "./panels/PathsPanel";
import { SourcePanel } from "./panels/SourcePanel";
import { Welcome } from "./panels/Welcome";
import { useMayEdit } from "./state/access";
import { TO_IMPORT, toDocument, useNavigation } from "./state/navigation";
import { announce, Notice } from "./state/notice";
import { stageOf } from "./state/route";
import { CellPanel } from "./table/CellPanel";
import { TimeBar } from "./time/TimeBar";
import { Loaded, Outdated, Waiting } from "./ui/states";
import { useFocusReturn } from "./ui/useFocusReturn";

function Body({ workspace, scope }: { workspace: WorkspaceQuery; scope: Scope }) {
  const { route, view } = useNavigation();
  const { page } = route;
  const stage = stageOf(route);
  const { Stage } = PAGES[stage];

  useEffect(() => {
    for (const scroller of document.querySelectorAll("main, .stage")) scroller.scrollTo(0, 0);
  }, [page]);

  function panel() {
    if (route.source) return <SourcePanel key={route.source} />;
    if (route.fact) return <FactPanel key={route.fact} />;
    if (route.cell) return <CellPanel />;
    if (route.entity) return <EntityPanel key={route.entity} scope={scope} />;
    if (page === "compare") return <ComparePanel />;
    if (page !== "graph") return null;
    return route.pathFrom ? <PathsPanel /> : <Welcome scope={scope} entities={workspace.entities.totalCount} />;
  }

  const selected = Boolean(route.source || route.fact || route.entity);
  useFocusReturn(selected || route.pathFrom !== "");
  // On a phone the panel follows the stage, which is out of reach under a long page: there it lies on top instead.
  const covers = selected && !["graph", "compare", "plot"].includes(stage);
  const side = panel();
  const trailing = view.at !== route.at || view.asOf !== route.asOf;
  return (
    <>
      {trailing && <Outdated />}
      <div class="stage" tabIndex={-1}>
        <Stage />
      </div>
      {side && (
        <section
          class={covers ? "panel sheet" : "panel"}
          tabIndex={-1}
          aria-label="Details"
          key={[route.source, route.fact, route.entity, route.cell].join()}
        >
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
  const scope = useScope();
  const connected = useLive();

  const [form, setForm] = useState<Form | null>(null);
  const dragging = useFileDrop(useMayEdit() && !form, (file, all) => {
    if (route.page === "import" || (route.page !== "documents" && !isDocument(file))) {
      choose(file);
      go(TO_IMPORT);
    } else {
      offer(all);
      if (route.page !== "documents") go(toDocument(""));
    }
  });
  const close = () => setForm(null);
  const done = (text: string) => {
    close();
    announce(text);
    go({ asOf: "now" });
    refresh();
  };

  return (
    <OpenForm.Provider value={setForm}>
      <Header />
      <TimeBar scope={scope} />
      <main>
        <Loaded read={together(workspace, overview)}>
          {([data]) =>
            data.head || PAGES[route.page].whenEmpty ? (
              <Connected.Provider value={connected}>
                <Body workspace={data} scope={scope} />
              </Connected.Provider>
            ) : (
              <Start />
            )
          }
        </Loaded>
      </main>
      {form && <EditDialog form={form} onClose={close} onDone={done} />}
      {dragging && (
        <div class="drop-zone">
          <Upload size={28} />
          Drop a table or a document. You see a preview first.
        </div>
      )}
      <Waiting connected={connected} />
      <Notice />
    </OpenForm.Provider>
  );
}

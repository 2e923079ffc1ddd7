import { Moon, Plus, Sun, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { EditButton } from "./edit/EditButton";
import { assertFact } from "./edit/forms";
import type { Scope } from "./graph/scope";
import { useMayWrite } from "./state/access";
import { Link, toEntity, toFact, useNavigation } from "./state/navigation";
import { HOME, NO_SELECTION, type Page } from "./state/route";
import { toggleTheme, useTheme } from "./state/theme";
import { type Hit, Search } from "./ui/Search";

const TABS: Partial<Record<Page, string>> = {
  graph: "Graph",
  changes: "Changes",
  compare: "Compare",
  review: "Review",
};

export const Brand = () => (
  <>
    <img src="/explorer/icon.svg" alt="" width="22" height="22" />
    <span class="wide-only">Erstwhile</span>
  </>
);

export function Header({ scope, chooseFile }: { scope: Scope; chooseFile(): void }) {
  const { route, view, go } = useNavigation();
  const [text, setText] = useState("");
  const dark = useTheme() === "dark";
  const mayWrite = useMayWrite();
  const current = route.page === "plot" ? "graph" : route.page;

  const pick = ({ entity, fact, source }: Hit) => {
    setText("");
    if (fact) go(toFact(fact.key));
    else if (source) go({ source: source.key });
    else if (entity) {
      const open = scope.open.length ? [entity.key] : [];
      go({ ...toEntity(entity.key), page: "graph", open, pathFrom: "", pathTo: "" });
    }
  };

  return (
    <header class="header">
      <Link class="brand" to={HOME}>
        <Brand />
      </Link>
      <nav aria-label="Pages">
        {Object.entries(TABS).map(([page, label]) => (
          <Link
            key={page}
            to={{ page: page as Page, plot: "", ...NO_SELECTION }}
            aria-current={page === current && "page"}
          >
            {label}
          </Link>
        ))}
      </nav>
      <Search label="Search" placeholder="Search" view={view} text={text} onText={setText} onPick={pick} />
      <div class="actions">
        <EditButton form={assertFact(route.entity)} icon={Plus} compact />
        {mayWrite && (
          <button type="button" onClick={chooseFile}>
            <Upload size={14} />
            <span class="wide-only">Import</span>
          </button>
        )}
        <button type="button" class="quiet icon" aria-label={dark ? "Light theme" : "Dark theme"} onClick={toggleTheme}>
          {dark ? <Sun size={16} /> : <Moon size={16} />}
        </button>
      </div>
    </header>
  );
}

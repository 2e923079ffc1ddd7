import { Database, Moon, Plus, Sun, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { workspace } from "./api/transport";
import { EditButton } from "./edit/EditButton";
import { assertFact } from "./edit/forms";
import { SignOut, WorkspaceLinks } from "./Gate";
import { PAGES } from "./pages";
import { useIdentity, useIsAdmin, useMayEdit } from "./state/access";
import { Link, TO_IMPORT, toEntity, toFact, useNavigation } from "./state/navigation";
import { HOME, NO_PATH, NO_SELECTION, type Page } from "./state/route";
import { toggleTheme, useTheme } from "./state/theme";
import { Menu } from "./ui/Menu";
import { type Hit, Search } from "./ui/Search";

function Account() {
  const identity = useIdentity().data;
  const isAdmin = useIsAdmin();
  if (!identity) return null;
  const label = (
    <>
      <Database size={14} />
      <span class="wide-only clamp">{workspace}</span>
      <span class="unseen">: workspaces and account</span>
    </>
  );
  return (
    <Menu label={label}>
      <p class="note">{identity.signedIn ? `${identity.name}, ${identity.role.toLowerCase()}` : "Workspaces"}</p>
      <WorkspaceLinks identity={identity} />
      {isAdmin && (
        <Link class="button" to={{ page: "workspace", ...NO_SELECTION }}>
          <Plus size={14} />
          New workspace
        </Link>
      )}
      <SignOut identity={identity} />
    </Menu>
  );
}

export function Header() {
  const { route, view, go } = useNavigation();
  const [text, setText] = useState("");
  const dark = useTheme() === "dark";
  const mayEdit = useMayEdit();
  const current = PAGES[route.page].under ?? route.page;

  const pick = ({ entity, fact, source }: Hit) => {
    setText("");
    if (fact) go({ ...toEntity(fact.subject?.key ?? ""), ...toFact(fact.key) });
    else if (source) go({ source: source.key });
    else if (entity) go({ ...toEntity(entity.key), ...NO_PATH, page: "graph" });
  };

  return (
    <header class="header">
      <Link class="brand" to={HOME}>
        <img src="/explorer/icon.svg" alt="" width="22" height="22" />
        <span class="wide-only">Erstwhile</span>
      </Link>
      <nav aria-label="Pages">
        {Object.entries(PAGES).map(
          ([page, { tab }]) =>
            tab && (
              <Link
                key={page}
                to={{ page: page as Page, plot: "", grid: "", document: "", proposal: "", ...NO_SELECTION }}
                aria-current={page === current && "page"}
              >
                {tab}
              </Link>
            ),
        )}
      </nav>
      <Search label="Search" placeholder="Search" view={view} text={text} onText={setText} onPick={pick} />
      <div class="actions">
        <EditButton form={assertFact(route.entity)} icon={Plus} compact />
        {mayEdit && (
          <Link class="button" to={TO_IMPORT}>
            <Upload size={14} />
            <span class="wide-only">Import</span>
          </Link>
        )}
        <Account />
        <button type="button" class="quiet icon" aria-label={dark ? "Light theme" : "Dark theme"} onClick={toggleTheme}>
          {dark ? <Sun size={16} /> : <Moon size={16} />}
        </button>
      </div>
    </header>
  );
}

import { Crosshair, Expand, Merge, Pencil, Plus, Route } from "lucide-preact";
import { EntityFacts, EntityName } from "../api/generated";
import { usePages, useRead } from "../api/queries";
import { EditButton } from "../edit/EditButton";
import { assertFact, editEntity, mergeEntity } from "../edit/forms";
import { typeColour } from "../graph/drawing";
import type { Scope } from "../graph/scope";
import { nameOf, unique } from "../lib/facts";
import { useMayEdit } from "../state/access";
import { Link, useNavigation } from "../state/navigation";
import { NO_SELECTION, type View } from "../state/route";
import { Menu } from "../ui/Menu";
import { GraphiQL, PanelHead } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";
import { Timeline } from "./Timeline";

export const useEntityFacts = (key: string, view: View) =>
  usePages(EntityFacts, { key, ...view }, (result) => result.entity?.facts, key !== "");

export function EntityPanel({ scope }: { scope: Scope }) {
  const { route, view } = useNavigation();
  const key = route.entity;
  const named = useRead(EntityName, { key, ...view });
  const all = useEntityFacts(key, { at: "any", asOf: view.asOf });
  const holding = useEntityFacts(key, view);
  const entity = named.data?.entity;
  const mayEdit = useMayEdit();
  // On a hub, what holds now matters more than its first page of history.
  const facts = all.data && unique(all.more ? [...(holding.data ?? []), ...all.data] : all.data, (fact) => fact.key);
  const more = () => {
    all.more?.();
    holding.more?.();
  };

  return (
    <>
      <PanelHead kind="Entity" title={entity ? nameOf(entity) : key} close={NO_SELECTION}>
        <GraphiQL operation={EntityFacts} variables={{ key, ...view }} compact />
      </PanelHead>
      <Loaded read={named}>
        {() =>
          entity ? (
            <>
              <p class="note dotted">
                {entity.type && (
                  <span>
                    <i class="dot" style={{ background: `var(${typeColour(entity.type)})` }} /> {entity.type}
                  </span>
                )}
                <code>{entity.key}</code>
                {entity.aliases.length > 0 && <span>also {entity.aliases.join(", ")}</span>}
              </p>
              <div class="actions">
                <Link class="button" to={{ page: "graph", open: [entity.key], pathFrom: "", pathTo: "" }}>
                  <Crosshair size={14} />
                  Focus
                </Link>
                {scope.open.length > 0 && !scope.open.includes(entity.key) && (
                  <Link class="button" to={{ page: "graph", open: [...scope.open, entity.key] }}>
                    <Expand size={14} />
                    Expand
                  </Link>
                )}
                <Link class="button" to={{ page: "graph", pathFrom: entity.key, pathTo: "", ...NO_SELECTION }}>
                  <Route size={14} />
                  Paths
                </Link>
                {mayEdit && (
                  <Menu
                    label={
                      <>
                        <Pencil size={14} />
                        Edit
                      </>
                    }
                  >
                    <EditButton form={assertFact(entity.key)} icon={Plus} />
                    <EditButton form={editEntity(entity)} icon={Pencil} />
                    <EditButton form={mergeEntity(entity)} icon={Merge} />
                  </Menu>
                )}
              </div>
              <Loaded read={{ ...all, data: facts, more: all.more && more }}>
                {(listed) =>
                  listed.length ? (
                    <Timeline
                      entity={entity.key}
                      facts={listed}
                      holding={new Set(holding.data?.map((fact) => fact.key))}
                    />
                  ) : (
                    <Empty title="No facts in this record">Nothing stood on record about it at this point.</Empty>
                  )
                }
              </Loaded>
            </>
          ) : (
            <Empty title="Not on record">
              {view.asOf === "now"
                ? "No entity has this key."
                : "We did not know of it yet. Move “As we knew it” to the right."}
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

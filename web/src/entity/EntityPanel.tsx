import { Crosshair, Expand, Merge, Pencil, Plus, Route } from "lucide-preact";
import { useState } from "preact/hooks";
import { EntityArrival, EntityFacts, EntityName, EntityWithdrawals } from "../api/generated";
import { together, usePages, useRead } from "../api/queries";
import { editEntity, mergeEntity } from "../edit/catalogForms";
import { EditButton } from "../edit/EditButton";
import { assertFact } from "../edit/forms";
import { typeColour } from "../graph/drawing";
import type { Scope } from "../graph/scope";
import { nameOf, unique } from "../lib/facts";
import { NotYet, Withdrawn } from "../panels/Absence";
import { useMayEdit } from "../state/access";
import { Link, useNavigation } from "../state/navigation";
import { NO_PATH, NO_SELECTION, type View } from "../state/route";
import { ChangeRow } from "../ui/ChangeRow";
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
  const entity = named.data?.entity;
  const mayEdit = useMayEdit();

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
                <Link class="button" to={{ page: "graph", open: [entity.key], ...NO_PATH }}>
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
                    <EditButton form={editEntity(entity, view.at)} icon={Pencil} />
                    <EditButton form={mergeEntity(entity)} icon={Merge} />
                  </Menu>
                )}
              </div>
              <Facts entity={entity.key} />
            </>
          ) : (
            <AbsentEntity />
          )
        }
      </Loaded>
    </>
  );
}

function Facts({ entity }: { entity: string }) {
  const { route, view } = useNavigation();
  const all = useEntityFacts(route.entity, { at: "any", asOf: view.asOf });
  const holding = useEntityFacts(route.entity, view);
  // On a hub, all that holds comes before any of its history.
  const [wantsHistory, setWantsHistory] = useState(false);
  const onlyHeld = holding.more || (all.more && holding.data?.length && view.at !== "any" && !wantsHistory);
  const next = holding.more ? holding : onlyHeld ? { ...all, more: () => setWantsHistory(true) } : all;
  return (
    <Loaded read={{ ...together(all, holding), more: next.more, fetchingMore: next.fetchingMore }}>
      {([ever, held]) => {
        const facts = unique(onlyHeld ? held : [...ever, ...held], (fact) => fact.key);
        if (!facts.length) return <Withdrawals entity={entity} />;
        const total = (read: typeof all) =>
          read.more ? (read.total?.toLocaleString("en") ?? "many") : read.data?.length.toLocaleString("en");
        return (
          <>
            <p class="note dotted">
              <span>Facts: {total(all)}</span>
              {view.at !== "any" && <span>holding at this time: {total(holding)}</span>}
              {next.more && <span>shown: {facts.length.toLocaleString("en")}</span>}
            </p>
            <Timeline
              entity={entity}
              partial={Boolean(next.more)}
              facts={facts}
              holding={new Set(held.map((fact) => fact.key))}
            />
          </>
        );
      }}
    </Loaded>
  );
}

/** What was once on record about an entity that has no facts. */
function Withdrawals({ entity }: { entity: string }) {
  const { asOf } = useNavigation().view;
  const read = usePages(EntityWithdrawals, { key: entity, asOf }, (result) => result.changes);
  return (
    <Loaded read={read}>
      {([last, ...earlier]) =>
        last ? (
          <section>
            <h3>All its facts were withdrawn</h3>
            <Withdrawn change={last} />
            <ul class="changes stacked">
              {[last, ...earlier].map((change) => (
                <ChangeRow key={change.cursor} change={change} brief />
              ))}
            </ul>
          </section>
        ) : (
          <Empty title="No facts in this record">Nothing had been said about it at this point.</Empty>
        )
      }
    </Loaded>
  );
}

function AbsentEntity() {
  const read = useRead(EntityArrival, { key: useNavigation().route.entity });
  return (
    <Loaded read={read}>
      {({
        changes: {
          nodes: [created],
        },
      }) =>
        created ? <NotYet asOf={created.recordedAt} /> : <Empty title="Not on record">No entity has this key.</Empty>
      }
    </Loaded>
  );
}

import { useState } from "preact/hooks";
import { EntityName, Paths } from "../api/generated";
import { useRead } from "../api/queries";
import { count, nameOf } from "../lib/facts";
import { showDate } from "../lib/time";
import { useNavigation } from "../state/navigation";
import { FactList, PanelHead } from "../ui/parts";
import { Search } from "../ui/Search";
import { Empty, Loaded } from "../ui/states";

export function usePaths() {
  const { route, view } = useNavigation();
  const active = route.page === "graph" && route.pathFrom !== "" && route.pathTo !== "";
  const variables = {
    from: route.pathFrom,
    to: route.pathTo,
    predicates: route.only.length ? route.only : null,
    ...view,
  };
  return { active, variables, read: useRead(Paths, variables, active) };
}

export function PathsPanel() {
  const { route, view, go } = useNavigation();
  const { active, read } = usePaths();
  const [text, setText] = useState("");
  const from = useRead(EntityName, { key: route.pathFrom, ...view }).data?.entity;
  const to = useRead(EntityName, { key: route.pathTo, ...view }, active).data?.entity;
  const title = `From ${nameOf(from) || route.pathFrom}${active ? ` to ${nameOf(to) || route.pathTo}` : ""}`;
  return (
    <>
      <PanelHead kind="Paths" title={title} close={{ pathFrom: "", pathTo: "" }} />
      <Search
        label="Path to"
        placeholder="To which entity?"
        view={view}
        text={text}
        onText={setText}
        only="ENTITY"
        onPick={({ entity }) => {
          setText("");
          go({ pathTo: entity?.key });
        }}
      />
      <p class="note">A path counts only if all of its facts held at one same moment.</p>
      {active && (
        <Loaded read={read}>
          {({ paths }) => (
            <>
              {!paths.nodes.length && (
                <Empty title="No path in this view">None of up to 4 steps. Try “Any time”.</Empty>
              )}
              <ol class="cards">
                {paths.nodes.map(({ facts, validFrom, validUntil }) => (
                  <li key={facts.map((fact) => fact.key).join()}>
                    <div class="line">
                      <b class="grow">{count(facts.length, "step")}</b>
                      <b class="world">
                        {validFrom && `from ${showDate(validFrom)}`} {validUntil && `until ${showDate(validUntil)}`}
                      </b>
                    </div>
                    <FactList facts={facts} />
                  </li>
                ))}
              </ol>
              {paths.truncated && <p class="note">There may be more paths than these.</p>}
            </>
          )}
        </Loaded>
      )}
    </>
  );
}

import { useState } from "preact/hooks";
import { EntityName, Paths } from "../api/generated";
import { useRead } from "../api/queries";
import { count, nameOf, unique } from "../lib/facts";
import { showDate } from "../lib/time";
import { useNavigation } from "../state/navigation";
import { NO_PATH } from "../state/route";
import { FactList, PanelHead } from "../ui/parts";
import { Search } from "../ui/Search";
import { Empty, Loaded } from "../ui/states";

function usePaths() {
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

/** The facts of all the paths, each once. */
export function usePathFacts() {
  const { active, variables, read } = usePaths();
  const facts = read.data?.paths.nodes.flatMap((path) => path.facts);
  return { active, variables, read: { ...read, data: facts && unique(facts, (fact) => fact.key) } };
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
      <PanelHead kind="Paths" title={title} close={NO_PATH} />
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
          {({ paths }) =>
            from && from.key === to?.key ? (
              <Empty title="Both ends are the same entity">Choose another to go to.</Empty>
            ) : (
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
            )
          }
        </Loaded>
      )}
    </>
  );
}

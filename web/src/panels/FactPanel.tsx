import { CalendarX, Pencil, Trash2 } from "lucide-preact";
import { FactDetail, type StoryFragment } from "../api/generated";
import { useRead } from "../api/queries";
import { EditButton } from "../edit/EditButton";
import { correctFact, endFact, retractFact } from "../edit/forms";
import { isTimeless, objectOf, qualifiersOf, sentence, span, words } from "../lib/facts";
import { showDate, showTime } from "../lib/time";
import { Link, toFact, useNavigation } from "../state/navigation";
import { NO_SELECTION } from "../state/route";
import { Delta } from "../ui/ChangeRow";
import { Details, EntityLink, GraphiQL, PanelHead, Stamp } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";
import { NotYet, Withdrawn } from "./Absence";

export function FactPanel() {
  const { route, view } = useNavigation();
  const variables = { key: route.fact, asOf: view.asOf };
  const inView = useRead(FactDetail, variables);
  const withdrawal = inView.data?.withdrawal;
  // A fact that the view has never had may have been recorded since.
  const unknown = inView.data !== undefined && !inView.data.fact && !withdrawal;
  const latest = useRead(FactDetail, { ...variables, asOf: "now" }, unknown);
  const found = (unknown ? latest : inView).data;
  const fact = found?.fact ?? found?.withdrawal?.before;
  const title = fact ? (
    <>
      <EntityLink entity={fact.subject} /> <span class="predicate">{words(fact.predicate)}</span>{" "}
      {fact.object ? <EntityLink entity={fact.object} /> : objectOf(fact)}
    </>
  ) : (
    "Fact"
  );
  const back = route.entity || route.pathFrom || route.page === "compare" ? { fact: "" } : undefined;
  return (
    <>
      <PanelHead kind={withdrawal ? "Former fact" : "Fact"} title={title} back={back} close={NO_SELECTION}>
        <GraphiQL operation={FactDetail} variables={variables} compact />
      </PanelHead>
      <Loaded read={unknown && !inView.error && !inView.outdated ? latest : inView}>
        {() =>
          fact ? (
            <>
              {withdrawal && <Withdrawn change={withdrawal} />}
              {unknown && <NotYet asOf={fact.history.nodes[0]?.recordedAt ?? "now"} />}
              <FactBody fact={fact} stands={!withdrawal && !unknown} />
            </>
          ) : (
            <Empty title="Not on record">No fact has this key.</Empty>
          )
        }
      </Loaded>
    </>
  );
}

function WhyItEnded({ fact }: { fact: StoryFragment }) {
  const next = fact.succeededBy;
  switch (fact.endKind) {
    case "STATED":
      return <>Its end, {showDate(fact.validUntil ?? "")}, was stated.</>;
    case "UNKNOWN":
      return (
        <>It was said to have ended, with no date. It counts until that was said, {showDate(fact.holdsUntil ?? "")}.</>
      );
    default:
      return (
        <>
          Nobody stated an end. “{words(fact.predicate)}” is declared one at a time, so it ends where{" "}
          {next ? <Link to={toFact(next.key)}>{sentence(next)}</Link> : "the next fact"} begins.
        </>
      );
  }
}

const EVIDENCE: Record<string, string> = { ASSERTION: "Asserted", END: "Ended", CORRECTION: "Corrected" };

function FactBody({ fact, stands }: { fact: StoryFragment; stands: boolean }) {
  const { evidence, history } = fact;
  const undated = !fact.validFrom && !isTimeless(fact) && fact.holdsFrom;
  return (
    <>
      <Details
        rows={{
          [stands ? "True" : "Claimed"]: <b class="world">{span(fact)}</b>,
          "Counts from": undated && `${showTime(undated)}, when it was first said`,
          Recorded: <Stamp time={fact.recordedAt ?? ""} />,
          Qualifiers: qualifiersOf(fact),
          Confidence: fact.confidence !== null && fact.confidence < 1 && String(fact.confidence),
        }}
      />
      {stands && (
        <div class="actions">
          {["OPEN", "SUCCEEDED", "UNKNOWN"].includes(fact.endKind ?? "") && !isTimeless(fact) && (
            <EditButton form={endFact(fact)} icon={CalendarX} />
          )}
          <EditButton form={correctFact(fact)} icon={Pencil} />
          <EditButton form={retractFact(fact)} icon={Trash2} />
        </div>
      )}
      {fact.endKind !== "OPEN" && (
        <section>
          <h3>Why it ended</h3>
          <p>
            <WhyItEnded fact={fact} />
          </p>
        </section>
      )}
      <section>
        <h3>Evidence</h3>
        <ul class="cards">
          {evidence.nodes.map(({ kind, source, quote, occurredAt, recordedAt, actor }, index) => (
            <li key={index}>
              <div>
                <b>{EVIDENCE[kind] ?? words(kind)}</b>{" "}
                {source ? (
                  <>
                    by <Link to={{ source: source.key }}>{source.title ?? source.key}</Link>
                  </>
                ) : (
                  <span class="predicate">with no source</span>
                )}
              </div>
              {quote && <blockquote>{quote}</blockquote>}
              <Details
                rows={{
                  "Happened (UTC)": occurredAt ?? "not stated",
                  Recorded: <Stamp time={recordedAt} />,
                  By: actor,
                }}
              />
            </li>
          ))}
        </ul>
        <Shortfall connection={evidence} />
      </section>
      <section>
        <h3>History</h3>
        <ol class="history">
          {history.nodes
            .map((version, index) => (
              <li key={version.recordedAt}>
                <Link to={{ asOf: version.recordedAt ?? "now" }} title="See the graph as we knew it then">
                  <Stamp time={version.recordedAt ?? ""} />
                </Link>
                <div>
                  {index === 0 && `${objectOf(version)}, `}
                  <Delta before={history.nodes[index - 1] ?? null} after={version} />
                </div>
              </li>
            ))
            .reverse()}
        </ol>
        <Shortfall connection={history} />
      </section>
    </>
  );
}

export function Shortfall({ connection }: { connection: { nodes: unknown[]; totalCount: number | null } }) {
  const { nodes, totalCount } = connection;
  if (!totalCount || totalCount <= nodes.length) return null;
  return (
    <p class="note">
      The first {nodes.length} of {totalCount.toLocaleString("en")}.
    </p>
  );
}

import { CalendarX, Pencil, Trash2 } from "lucide-preact";
import { FactDetail, type FactDetailQuery } from "../api/generated";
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

type Detail = NonNullable<FactDetailQuery["fact"]>;

export function FactPanel() {
  const { route, view } = useNavigation();
  const variables = { key: route.fact, asOf: view.asOf };
  const read = useRead(FactDetail, variables);
  const fact = read.data?.fact;
  const title = fact ? (
    <>
      <EntityLink entity={fact.subject} /> <span class="predicate">{words(fact.predicate)}</span>{" "}
      {fact.object ? <EntityLink entity={fact.object} /> : objectOf(fact)}
    </>
  ) : (
    "Fact"
  );
  return (
    <>
      <PanelHead kind="Fact" title={title} back={route.entity ? { fact: "" } : undefined} close={NO_SELECTION}>
        <GraphiQL operation={FactDetail} variables={variables} compact />
      </PanelHead>
      <Loaded read={read}>
        {() =>
          fact ? (
            <FactBody fact={fact} />
          ) : (
            <Empty title="Not on record at this point">
              We had not learned it yet, or it had been retracted. Move “As we knew it” to find it.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function WhyItEnded({ fact }: { fact: Detail }) {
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

function FactBody({ fact }: { fact: Detail }) {
  const { evidence, history } = fact;
  const undated = !fact.validFrom && !isTimeless(fact) && fact.holdsFrom;
  return (
    <>
      <Details
        rows={{
          True: <b class="world">{span(fact)}</b>,
          "Counts from": undated && `${showTime(undated)}, when it was first said`,
          Recorded: <Stamp time={fact.recordedAt ?? ""} />,
          Qualifiers: qualifiersOf(fact),
          Confidence: fact.confidence !== null && fact.confidence < 1 && String(fact.confidence),
        }}
      />
      <div class="actions">
        {["OPEN", "SUCCEEDED", "UNKNOWN"].includes(fact.endKind ?? "") && !isTimeless(fact) && (
          <EditButton form={endFact(fact)} icon={CalendarX} />
        )}
        <EditButton form={correctFact(fact)} icon={Pencil} />
        <EditButton form={retractFact(fact)} icon={Trash2} />
      </div>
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

import { Pencil, Trash2 } from "lucide-preact";
import { SourceDetail, SourceWithdrawals } from "../api/generated";
import { together, usePages, useRead } from "../api/queries";
import { editSource, retractSource } from "../edit/catalogForms";
import { EditButton } from "../edit/EditButton";
import { recordInstant } from "../lib/time";
import { Link, toDocument, useNavigation } from "../state/navigation";
import { NO_SELECTION } from "../state/route";
import { Details, FactList, GraphiQL, PanelHead, Stamp } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";
import { NotYet, Withdrawn } from "./Absence";
import { Shortfall } from "./FactPanel";

/** Anyone who may write chooses a source's address, so only web addresses become links. */
const Address = ({ uri }: { uri: string }) =>
  /^https?:\/\//i.test(uri) ? (
    <a href={uri} target="_blank" rel="noreferrer">
      {uri}
    </a>
  ) : (
    <code>{uri}</code>
  );

function AbsentSource() {
  const { route, view } = useNavigation();
  const latest = useRead(SourceDetail, { key: route.source, asOf: "now" });
  const withdrawals = usePages(SourceWithdrawals, {}, (result) => result.changes);
  const its = withdrawals.data?.filter(({ source }) => source?.key === route.source) ?? [];
  const past = its.find(({ recordedAt }) => Date.parse(recordedAt) <= recordInstant(view.asOf));
  const then = useRead(SourceDetail, { key: route.source, asOf: past?.justBefore }, Boolean(past)).data?.source;
  const stands = latest.data?.source?.recordedAt ?? its[0]?.justBefore;
  return (
    <Loaded read={{ ...together(latest, withdrawals), more: past || stands ? undefined : withdrawals.more }}>
      {() => {
        if (!past)
          return stands ? <NotYet asOf={stands} /> : <Empty title="Not on record">No source has this key.</Empty>;
        return (
          <>
            <Withdrawn change={past} />
            <Details rows={{ Title: then?.title, "Happened (UTC)": then?.occurredAt }} />
            {then?.text && <blockquote>{then.text}</blockquote>}
          </>
        );
      }}
    </Loaded>
  );
}

export function SourcePanel() {
  const { route, view } = useNavigation();
  const variables = { key: route.source, asOf: view.asOf };
  const read = useRead(SourceDetail, variables);
  const source = read.data?.source;
  const back = route.fact || route.entity ? { source: "" } : undefined;
  return (
    <>
      <PanelHead kind="Source" title={source?.title ?? route.source} back={back} close={NO_SELECTION}>
        <GraphiQL operation={SourceDetail} variables={variables} compact />
      </PanelHead>
      <Loaded read={read}>
        {() =>
          source ? (
            <>
              <Details
                rows={{
                  Key: <code>{source.key}</code>,
                  "Happened (UTC)": source.occurredAt ?? "not stated",
                  Recorded: <Stamp time={source.recordedAt ?? ""} />,
                  Address: source.uri && <Address uri={source.uri} />,
                }}
              />
              <div class="actions">
                <EditButton form={editSource(source)} icon={Pencil} />
                <EditButton form={retractSource(source.key)} icon={Trash2} />
              </div>
              {source.text && route.document !== source.key && (
                <Link to={toDocument(source.key)}>Read it with its quotes marked</Link>
              )}
              {source.text && route.document !== source.key && <blockquote>{source.text}</blockquote>}
              <section>
                <h3>What it says</h3>
                {source.facts.nodes.length ? (
                  <FactList facts={source.facts.nodes} />
                ) : (
                  <p class="note">No facts rest on it.</p>
                )}
                <Shortfall connection={source.facts} />
              </section>
            </>
          ) : (
            <AbsentSource />
          )
        }
      </Loaded>
    </>
  );
}

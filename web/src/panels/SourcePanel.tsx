import { Pencil, Trash2 } from "lucide-preact";
import { SourceDetail } from "../api/generated";
import { useRead } from "../api/queries";
import { EditButton } from "../edit/EditButton";
import { editSource, retractSource } from "../edit/forms";
import { useNavigation } from "../state/navigation";
import { NO_SELECTION } from "../state/route";
import { Details, FactList, GraphiQL, PanelHead, Stamp } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";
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
              {source.text && <blockquote>{source.text}</blockquote>}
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
            <Empty title="Not on record at this point">It had not arrived yet, or it had been retracted.</Empty>
          )
        }
      </Loaded>
    </>
  );
}

import type { ComponentChildren } from "preact";
import type { LoggedFragment } from "../api/generated";
import { type Fact, isJoin, nameOf, objectOf, qualifiersOf, span } from "../lib/facts";
import { Link, toEntity, toFact } from "../state/navigation";
import { Badge, FactWords } from "./parts";

const subjectOf = (fact: Fact) => nameOf(fact.subject);
const confidenceOf = (fact: Fact) => `confidence ${fact.confidence ?? "not stated"}`;

type Part = (fact: Fact) => string;

/** Puts a version into words: the parts in which these two differ, and `always`. */
export function wordingOf(before: Fact | null, after: Fact | null, always?: Part): Part {
  const parts = [subjectOf, objectOf, qualifiersOf, span, confidenceOf].filter(
    (part) => part === always || (before && after && part(before) !== part(after)),
  );
  return (version) => parts.flatMap((part) => part(version) || []).join(", ");
}

/** A fact's interval, or what differs between two versions of it. */
export function Delta({ before, after }: { before: Fact | null; after: Fact | null }) {
  const fact = after ?? before;
  const show = wordingOf(before, after);
  if (!before || !after || show(before) === show(after)) return <>{fact && span(fact)}</>;
  return (
    <>
      <del>{show(before)}</del> → <ins>{show(after)}</ins>
    </>
  );
}

// The summary starts with the instant and the kind, and ends with the `asOf` before it, which the row shows in its own way.
export const gist = ({ summary }: { summary: string }) => summary.replace(/^(\d\S+Z )?[A-Z_]+ ?|;[^;]*asOf \S+$/g, "");

/** One change. In a preview nothing links, since what it names may not exist yet. */
export function ChangeRow(props: {
  change: LoggedFragment;
  preview?: boolean;
  brief?: boolean;
  children?: ComponentChildren;
}) {
  const { change, preview, brief } = props;
  const { entity, source } = change;
  const fact = change.after ?? change.before;
  const [what, to] = fact
    ? [<FactWords key="fact" fact={fact} />, toFact(fact.key)]
    : entity
      ? [<b key="entity">{change.kind.endsWith("MERGED") ? gist(change) : nameOf(entity)}</b>, toEntity(entity.key)]
      : source
        ? [<b key="source">{source.title ?? source.key}</b>, { source: source.key }]
        : [<b key="gist">{gist(change).replace(`: ${change.details.join(", ")}`, "")}</b>, null];
  return (
    <li class="change">
      <Badge kind={isJoin(change) ? "JOINED" : change.kind} />
      <div>
        {to && !preview ? (
          <Link class="plain" to={to}>
            {what}
          </Link>
        ) : (
          what
        )}
        <div class="note dotted">
          {fact && (
            <span>
              <Delta before={change.before} after={change.after} />
            </span>
          )}
          {change.cause?.kind === "MERGED" && (
            <span>{isJoin(change) ? "a duplicate that a merge joined" : "follows from a merge"}</span>
          )}
          {change.details.map((detail) => (
            <span key={detail}>{detail}</span>
          ))}
          {preview && !fact && (entity ?? source) && <code>{(entity ?? source)?.key}</code>}
          {!brief && fact && source && <span>{source.title ?? source.key}</span>}
          {!brief && change.occurredAt && <span>Happened (UTC) {change.occurredAt}</span>}
        </div>
      </div>
      {props.children}
    </li>
  );
}

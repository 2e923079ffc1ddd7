/** Small pieces that several pages share. */
import { ArrowLeft, Braces, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { graphiqlUrl, type Operation } from "../api/transport";
import { useScope } from "../graph/scope";
import { type Entity, type Fact, nameOf, objectOf, qualifiersOf, sentenceCase, span, words } from "../lib/facts";
import { showTime } from "../lib/time";
import { Link, toEntity, toFact } from "../state/navigation";
import type { Route, View } from "../state/route";

export function GraphiQL<Variables>(props: {
  operation: Operation<unknown, Variables>;
  variables: Variables;
  compact?: boolean;
}) {
  const label = "Open in GraphiQL";
  const href = graphiqlUrl(props.operation, props.variables);
  return (
    // A tab that keeps its opener starts with the opener's token.
    <a
      class={props.compact ? "button quiet icon" : "button"}
      href={href}
      // biome-ignore lint/security/noBlankTarget: it is a page of this server, and `noopener` would lose the token.
      target="_blank"
      title={label}
      rel="opener"
    >
      <Braces size={15} />
      <span class={props.compact ? "unseen" : "wide-only"}>{label}</span>
    </a>
  );
}

export const EntityLink = ({ entity }: { entity: Entity | null }) =>
  entity && <Link to={toEntity(entity.key)}>{nameOf(entity)}</Link>;

export function FactWords({ fact }: { fact: Fact }) {
  return (
    <>
      <b>{nameOf(fact.subject)}</b> <span class="predicate">{words(fact.predicate)}</span> <b>{objectOf(fact)}</b>
      {qualifiersOf(fact) && <span class="predicate"> ({qualifiersOf(fact)})</span>}
    </>
  );
}

export function FactList({ facts }: { facts: Fact[] }) {
  return (
    <ul class="rows">
      {facts.map((fact) => (
        <li key={fact.key}>
          <Link class="plain" to={toFact(fact.key)}>
            <FactWords fact={fact} />
          </Link>
          <div class="note">{span(fact)}</div>
        </li>
      ))}
    </ul>
  );
}

const TONES: Record<string, string> = {
  ASSERTED: "green",
  BEGAN: "green",
  FIRST_SAID: "green",
  OTHER_TIME: "slate",
  JOINED: "violet",
  ENDED: "slate",
  SUCCESSION: "slate",
  LEARNED: "blue",
  END_LEARNED: "violet",
  CORRECTED: "amber",
  RETRACTED: "red",
  SOURCE_RETRACTED: "red",
  ERASED: "red",
  MERGED: "violet",
  UNMERGED: "violet",
};
export const toneOf = (kind: string) => TONES[kind] ?? "plain";

export const Badge = ({ kind }: { kind: string }) => <span class={`badge ${toneOf(kind)}`}>{sentenceCase(kind)}</span>;

export const Stamp = ({ time }: { time: string }) => (
  <time class="stamp" dateTime={time}>
    {time}
  </time>
);

export const RecordWords = ({ asOf }: { asOf: string }) => (
  <>
    we {asOf === "now" ? "know" : "knew"} it{" "}
    <b class="record">
      {asOf === "now" ? "now" : `${/^\d+(-\d+)?$/.test(asOf) ? "at the end of" : "on"} ${showTime(asOf)}`}
    </b>
  </>
);

/** "The world on 1 Mar 2024, as we know it now", each half in its slider's colour. */
export function ViewWords({ at, asOf }: View) {
  const preposition = at.includes("T") ? "at" : /^-?\d+-\d+-\d+$/.test(at) ? "on" : "in";
  const world = { any: "at any time", now: "today" }[at] ?? `${preposition} ${showTime(at)}`;
  return (
    <>
      The world <b class="world">{world}</b>, as <RecordWords asOf={asOf} />
    </>
  );
}

export function PanelHead(props: {
  kind: string;
  title: ComponentChildren;
  back?: Partial<Route>;
  close: Partial<Route>;
  children?: ComponentChildren;
}) {
  const { open } = useScope();
  // The panel comes last in the page, and on a phone it is out of sight.
  const heading = useRef<HTMLHeadingElement>(null);
  // Focus moves before the paint, or it could be taken from a link that was reached in between.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("input")) heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <header class="panel-head">
      <div class="line">
        {props.back && (
          <Link class="button quiet icon" to={props.back} aria-label="Back">
            <ArrowLeft size={16} />
          </Link>
        )}
        <span class="eyebrow grow">{props.kind}</span>
        {props.children}
        <Link class="button quiet icon" to={{ ...props.close, open }} aria-label="Close">
          <X size={16} />
        </Link>
      </div>
      <h2 ref={heading} tabIndex={-1}>
        {props.title}
      </h2>
    </header>
  );
}

export function Details({ rows }: { rows: Record<string, ComponentChildren> }) {
  return (
    <dl class="details">
      {Object.entries(rows).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

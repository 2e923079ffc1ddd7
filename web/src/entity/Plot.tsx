/** One entity's versions of one predicate: world time across, record time up. */
import { ArrowLeft } from "lucide-preact";
import { EntityFacts, EntityName, type VersionFragment, Versions } from "../api/generated";
import { usePages, useRead } from "../api/queries";
import { boundsOf, nameOf, objectOf, qualifiersOf, span, unique, words } from "../lib/facts";
import { ticks } from "../lib/ticks";
import { DAY, isoMoment, percent, type Range, rangeAround, rangeShowing, startOf } from "../lib/time";
import { Link, useNavigation } from "../state/navigation";
import { commitsBy } from "../time/commits";
import { EntityLink, GraphiQL } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";
import { useWidth } from "../ui/useWidth";
import { extent } from "./Bar";

/** In a narrower rectangle, the label runs downwards. */
const WIDE = 84;
const MOST_LANES = 6;

export function PlotPage() {
  const { route } = useNavigation();
  const variables = { entity: route.entity, predicate: route.plot };
  const read = useRead(Versions, variables);
  const entity = useRead(EntityName, { key: route.entity }).data?.entity;
  return (
    <div class="page plot-page">
      <header class="page-head">
        <Link class="button icon" to={{ page: "graph", plot: "" }} aria-label="Back to the graph">
          <ArrowLeft size={16} />
        </Link>
        <div class="grow">
          <h1>
            {nameOf(entity)} <span class="predicate">· {words(route.plot)}</span>
          </h1>
          <p class="note">Each rectangle is one version of a fact. The sliders move the cross; a click goes there.</p>
        </div>
        <GraphiQL operation={Versions} variables={variables} />
      </header>
      <Loaded read={read}>
        {({ changes }) => {
          const listed = changes.nodes.flatMap((change) => change.after ?? []);
          const versions = unique(listed, (version) => `${version.key} ${version.recordedAt}`);
          if (!versions.length) return <Empty title="No versions">It has never had a fact with this predicate.</Empty>;
          if (isPile(versions) && versions.some((version) => version.object)) return <ChooseOne />;
          return (
            <>
              <Plot versions={versions} />
              {changes.pageInfo.hasNextPage && (
                <p class="note">Only the first {changes.nodes.length} changes are drawn.</p>
              )}
            </>
          );
        }}
      </Loaded>
    </div>
  );
}

/** Versions that overlap on both axes share their rows, each in a lane of its own. */
function arrange(versions: VersionFragment[], stamps: string[], range: Range) {
  const boxes = versions.map((version) => ({
    version,
    ...extent(version, range),
    bottom: stamps.indexOf(version.recordedAt ?? ""),
    top: version.invalidatedAt ? stamps.indexOf(version.invalidatedAt) : stamps.length,
    lane: 0,
  }));
  for (const [index, box] of boxes.entries()) {
    const overlapping = boxes
      .slice(0, index)
      .filter(
        (other) => other.left < box.right && box.left < other.right && other.bottom < box.top && box.bottom < other.top,
      );
    while (overlapping.some((other) => other.lane === box.lane)) box.lane++;
  }
  return boxes;
}

const stampsOf = (versions: VersionFragment[]) =>
  unique(versions.flatMap((version) => [version.recordedAt ?? [], version.invalidatedAt ?? []].flat())).sort();

const isPile = (versions: VersionFragment[]) =>
  arrange(versions, stampsOf(versions), rangeAround(boundsOf(versions))).some(({ lane }) => lane >= MOST_LANES);

/** A hub's facts lie on top of each other. Those of each entity at their other end do not. */
function ChooseOne() {
  const { route, view } = useNavigation();
  const { entity, plot } = route;
  const read = usePages(EntityFacts, { key: entity, predicate: plot, ...view }, (result) => result.entity?.facts);
  return (
    <>
      <p>Too many of these hold at once to draw. Choose one of those in the sliders’ view to see its versions.</p>
      <Loaded read={read}>
        {(facts) => (
          <ul class="names">
            {unique(
              facts.flatMap((fact) => (fact.subject?.key === entity ? fact.object : fact.subject) ?? []),
              ({ key }) => key,
            )
              .sort((a, b) => nameOf(a).localeCompare(nameOf(b)))
              .map((other) => (
                <li key={other.key}>
                  <EntityLink entity={other} />
                </li>
              ))}
          </ul>
        )}
      </Loaded>
    </>
  );
}

function Plot({ versions }: { versions: VersionFragment[] }) {
  const { route, go } = useNavigation();
  const [area, width] = useWidth<HTMLDivElement>();
  const range = rangeShowing([...boundsOf(versions), Date.now()], startOf(route.at));
  const stamps = stampsOf(versions);
  const height = (rows: number) => `${(rows / stamps.length) * 100}%`;
  const labelOf = (version: VersionFragment) =>
    version.subject?.key === route.entity ? objectOf(version) : nameOf(version.subject);
  const labels = unique(versions.map(labelOf));
  const moment = startOf(route.at);
  const row = commitsBy(stamps, route.asOf);

  const visit = (event: MouseEvent, version: VersionFragment) => {
    const [from, until] = [startOf(version.holdsFrom) ?? range[0], startOf(version.holdsUntil) ?? range[1]];
    const frame = area.current?.getBoundingClientRect();
    // A key press has no position, and goes to the version's first moment.
    if (!event.detail || !frame)
      return go({ at: isoMoment(from), asOf: version.recordedAt ?? "now", fact: version.key });
    const day =
      Math.floor((range[0] + ((event.clientX - frame.left) / frame.width) * (range[1] - range[0])) / DAY) * DAY;
    const stamp = stamps[Math.floor(((frame.bottom - event.clientY) / frame.height) * stamps.length)];
    go({ at: isoMoment(day >= from && day < until ? day : from), asOf: stamp ?? "now", fact: version.key });
  };

  return (
    <figure class="plot" style={{ minHeight: `${Math.max(300, stamps.length * 34 + 80)}px` }}>
      <b class="plot-title record">↑ As we knew it</b>
      <div class="plot-stamps">
        {stamps.map((stamp, index) => (
          <span key={stamp} style={{ bottom: height(index) }}>
            {stamp.slice(0, 10)} <span>{stamp.slice(11)}</span>
          </span>
        ))}
      </div>
      <div class="plot-area" ref={area}>
        {stamps.map((stamp, index) => (
          <hr key={stamp} style={{ bottom: height(index) }} />
        ))}
        {arrange(versions, stamps, range).map(({ version, left, right, bottom, top, lane }) => {
          const known = `on record from ${version.recordedAt}${version.invalidatedAt ? ` until ${version.invalidatedAt}` : ""}`;
          const name = `${labelOf(version)}, ${span(version)}, ${known}`;
          const room = ((right - left) / 100) * width;
          return (
            <button
              key={name + version.key}
              type="button"
              class={`version ${version.endKind?.toLowerCase()} ${version.invalidatedAt ? "replaced" : ""} ${room < WIDE ? "narrow" : ""}`}
              title={name}
              aria-label={name}
              onClick={(event) => visit(event, version)}
              style={{
                left: `${left}%`,
                width: `${right - left}%`,
                bottom: height(bottom),
                height: `max(8px, ${height(top - bottom)} - ${lane * 40}px)`,
                zIndex: lane + 1,
                "--hue": `var(--type-${labels.indexOf(labelOf(version)) % 8})`,
              }}
            >
              {room > 16 && <b>{labelOf(version)}</b>}
              {room >= WIDE && <span>{[span(version), qualifiersOf(version)].filter(Boolean).join(" · ")}</span>}
            </button>
          );
        })}
        {moment !== undefined && <i class="cross world" style={{ left: `${percent(range, moment)}%` }} />}
        <i
          class="cross record"
          style={{ bottom: route.asOf === "now" ? "100%" : row ? `calc(${height(row - 1)} + 5px)` : "-8px" }}
        />
      </div>
      <div class="ticks">
        {ticks(range, Math.max(2, Math.floor(width / 80))).map(({ left, label }) => (
          <span key={left} style={{ left: `${left}%` }}>
            {label}
          </span>
        ))}
      </div>
      <b class="plot-title world">World time →</b>
    </figure>
  );
}

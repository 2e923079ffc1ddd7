// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot place rows out of its flow.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active cell.
import { ArrowDown, ArrowUp, ChevronDown, ChevronRight } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { unique } from "../lib/facts";
import { canSort, canSum, type Field, labelOf, NAME } from "../model/served";
import { toEntity, useNavigation } from "../state/navigation";
import { Failure, Outdated } from "../ui/states";
import { CellText, hasChanged } from "./CellText";
import { type Line, layoutOf, useRows } from "./lines";
import type { Section, Table } from "./questions";
import { LINE, useVirtualLines } from "./useVirtualLines";

const HEADER = -1;
const ACTIVE = "active-cell";

interface Place {
  line: number;
  column: number;
}

function moved({ key, ctrlKey, metaKey }: KeyboardEvent, screenful: number): Partial<Place> | undefined {
  const ends = ctrlKey || metaKey ? "line" : "column";
  return {
    ArrowUp: { line: -1 },
    ArrowDown: { line: 1 },
    ArrowLeft: { column: -1 },
    ArrowRight: { column: 1 },
    PageUp: { line: -screenful },
    PageDown: { line: screenful },
    Home: { [ends]: Number.NEGATIVE_INFINITY },
    End: { [ends]: Number.POSITIVE_INFINITY },
  }[key];
}

/** Sorts by this field, or the other way if it is sorted by already. With `also`, the other sorts stay. */
function resorted({ sorts }: Table, field: Field, also: boolean): string[] {
  const known = sorts.find((sort) => sort.field === field);
  const next = { field, descending: known?.descending === false };
  const all = also ? unique([...sorts, next], (sort) => sort.field) : [next];
  return all.map((sort) => `${sort.descending ? "-" : ""}${sort.field.name}`);
}

export function Grid({ table, sections, backwards }: { table: Table; sections: Section[]; backwards: boolean }) {
  const { route, go } = useNavigation();
  const { columns } = table;
  const scroller = useRef<HTMLDivElement>(null);
  const layout = useMemo(() => layoutOf(sections, route.expand), [sections, route.expand]);
  const inSight = useVirtualLines(scroller, layout.count);
  const { rowAt, error, outdated } = useRows(table, layout, inSight);

  const within = ({ line, column }: Place) => ({
    line: Math.max(HEADER, Math.min(line, layout.count - 1)),
    column: Math.max(0, Math.min(column, columns.length - 1)),
  });
  const [wanted, setWanted] = useState<Place>();
  const active = within(wanted ?? { line: 0, column: 0 });
  useLayoutEffect(() => {
    if (wanted) document.getElementById(ACTIVE)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [wanted]);
  useLayoutEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
  }, [[...route.sort, ...route.where, route.group].join()]);

  function choose(place: Place, also: boolean) {
    setWanted(place);
    const field = columns[place.column] ?? NAME;
    const line = layout.lineAt(place.line);
    if (!line) return canSort(field) && go({ sort: resorted(table, field, also) });
    if (line.offset === undefined) {
      const others = route.expand.filter((id) => id !== line.section.id);
      return go({ expand: others.length < route.expand.length ? others : [...others, line.section.id] });
    }
    const row = rowAt(line);
    if (row) go({ ...toEntity(row.key), cell: field === NAME ? "" : field.name });
  }

  function onKeyDown(event: KeyboardEvent) {
    const by = moved(event, Math.floor((scroller.current?.clientHeight ?? 0) / LINE) - 2);
    if (event.altKey || !(by || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (by) setWanted(within({ line: active.line + (by.line ?? 0), column: active.column + (by.column ?? 0) }));
    else choose(active, event.shiftKey);
  }

  const common = (line: number, column: number, field: Field) => ({
    id: line === active.line && column === active.column ? ACTIVE : undefined,
    "data-number": canSum(field) || undefined,
    onClick: (event: MouseEvent) => choose({ line, column }, event.shiftKey),
  });

  function heading(index: number, { id, size, heading }: Section) {
    const isOpen = route.expand.includes(id);
    return columns.map((field, column) =>
      column ? (
        <div key={field.name} role="gridcell" {...common(index, column, field)}>
          {heading?.sums[field.name] && <span class="clamp">Σ {heading.sums[field.name]}</span>}
        </div>
      ) : (
        <div key={field.name} role="rowheader" aria-expanded={isOpen} {...common(index, column, field)}>
          {isOpen ? <ChevronDown size={14} /> : <ChevronRight size={14} />}
          <span class="clamp" title={heading?.text}>
            {heading?.text}
          </span>
          <span class="badge">{size.toLocaleString("en")}</span>
        </div>
      ),
    );
  }

  function cells(index: number, line: Line) {
    const row = rowAt(line);
    return columns.map((field, column) => {
      const cell = row?.cells[field.name];
      return (
        <div
          key={field.name}
          role="gridcell"
          class={cell && hasChanged(cell) ? "changed" : undefined}
          aria-selected={row?.key === route.entity && field.name === (route.cell || NAME.name)}
          {...common(index, column, field)}
        >
          {row && cell ? (
            <CellText cell={cell} blank={field === NAME ? row.key : ""} backwards={backwards} />
          ) : (
            <i class="unread" />
          )}
        </div>
      );
    });
  }

  // The active line stays in the page when it is scrolled away, so that a screen reader keeps its place.
  const drawn = unique([...inSight, active.line]).sort((a, b) => a - b);
  const widths = columns.map((field) =>
    field === NAME ? "var(--name)" : canSum(field) && !table.other ? "130px" : "190px",
  );
  return (
    <>
      {error && <Failure error={error} />}
      {outdated && <Outdated />}
      <div
        ref={scroller}
        class="grid"
        role="grid"
        tabIndex={0}
        aria-label={labelOf(table.type.plural)}
        aria-rowcount={layout.count + 1}
        aria-activedescendant={ACTIVE}
        style={{
          "--line-height": `${LINE}px`,
          "--columns": widths.map((width) => `minmax(${width}, 1fr)`).join(" "),
          "--width": `calc(${widths.join(" + ")})`,
        }}
        onKeyDown={onKeyDown}
      >
        <div role="row" class="grid-head" aria-rowindex={1}>
          {columns.map((field, column) => {
            const sort = table.sorts.find((each) => each.field === field);
            return (
              <div
                key={field.name}
                role="columnheader"
                title={field.description ?? labelOf(field.name)}
                aria-sort={sort && (sort.descending ? "descending" : "ascending")}
                {...common(HEADER, column, field)}
              >
                <span class="clamp">{labelOf(field.name)}</span>
                {sort && (sort.descending ? <ArrowDown size={13} /> : <ArrowUp size={13} />)}
              </div>
            );
          })}
        </div>
        <div role="rowgroup" style={{ height: `${layout.count * LINE}px` }}>
          {drawn.map((index) => {
            const line = layout.lineAt(index);
            if (!line) return null;
            const isHeading = line.offset === undefined;
            return (
              <div
                key={index}
                role="row"
                class={isHeading ? "grid-group" : undefined}
                aria-rowindex={index + 2}
                aria-busy={!isHeading && !rowAt(line)}
                style={{ top: `${index * LINE}px` }}
              >
                {isHeading ? heading(index, line.section) : cells(index, line)}
              </div>
            );
          })}
        </div>
      </div>
    </>
  );
}

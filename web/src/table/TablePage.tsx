import { useQuery } from "@tanstack/preact-query";
import { ChartLine, Columns3, GitCompareArrows } from "lucide-preact";
import { readOf } from "../api/queries";
import { count } from "../lib/facts";
import { canGroup, canSort, fieldNamed, fieldsOf, labelOf, NAME, type Served, type Type } from "../model/served";
import { useComparison } from "../pages/comparison";
import { Link, useNavigation } from "../state/navigation";
import { NO_SELECTION, type Route } from "../state/route";
import { Menu } from "../ui/Menu";
import { PageHead } from "../ui/Page";
import { GraphiQL, ViewWords } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";
import { Choice } from "./Choice";
import { conditionsOf, whereOf } from "./conditions";
import { Export } from "./Export";
import { Filters } from "./Filters";
import { Grid } from "./Grid";
import { PAGE } from "./lines";
import { oneMoment } from "./moment";
import { ModelLink, OfType, TypeChoice } from "./OfType";
import { rowsQuestion, type Sort, sectionsQuery, type Table } from "./questions";

function sortsOf(type: Type, route: Route): Sort[] {
  const sorts = route.sort.flatMap((text) => {
    const field = fieldNamed(type, text.replace(/^-/, ""));
    return field && canSort(field) ? { field, descending: text.startsWith("-") } : [];
  });
  return sorts.length ? sorts : [{ field: NAME, descending: false }];
}

function ColumnChoice({ type }: { type: Type }) {
  const { route, go } = useNavigation();
  const label = (
    <>
      <Columns3 size={15} />
      <span class="wide-only">Columns</span>
    </>
  );
  return (
    <Menu label={label}>
      {type.fields.map(({ name }) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={!route.hide.includes(name)}
            onChange={({ currentTarget: { checked } }) =>
              go({ hide: checked ? route.hide.filter((each) => each !== name) : [...route.hide, name] })
            }
          />
          {labelOf(name)}
        </label>
      ))}
    </Menu>
  );
}

function TableOf({ type, served }: { type: Type; served: Served }) {
  const { route, view, go } = useNavigation();
  const comparison = useComparison();
  const groupable = type.fields.filter(canGroup);
  const table: Table = {
    type,
    columns: fieldsOf(type).filter((field) => field === NAME || !route.hide.includes(field.name)),
    where: whereOf(conditionsOf(type, route.where)),
    sorts: sortsOf(type, route),
    group: groupable.find((field) => field.name === route.group),
    view: oneMoment(view),
    other: comparison.active ? oneMoment(comparison.other) : undefined,
  };
  const query = useQuery(sectionsQuery(table));
  const read = readOf(query);
  const total = read.data?.reduce((sum, section) => sum + section.size, 0);
  const about = (
    <span class="dotted">
      <span>
        <ViewWords {...oneMoment(route)} />
        {route.at === "any" && " (a table is of one moment)"}
      </span>
      <span role="status">{total === undefined || read.outdated || read.error ? "…" : count(total, "row")}</span>
      <span>
        <ModelLink served={served} />
      </span>
    </span>
  );
  return (
    <>
      <PageHead title={labelOf(type.plural)} about={about}>
        <GraphiQL {...rowsQuestion(table, { first: PAGE })} compact />
      </PageHead>
      <div class="controls">
        <TypeChoice type={type} served={served} />
        {groupable.length > 0 && (
          <Choice
            label="Group by"
            value={table.group?.name ?? ""}
            options={[["", "Nothing"], ...groupable.map(({ name }) => [name, labelOf(name)])]}
            onChange={(group) => go({ group, expand: [] })}
          />
        )}
        <Filters type={type} />
        <div class="actions">
          <button
            type="button"
            aria-pressed={comparison.active}
            onClick={() =>
              go({ ...NO_SELECTION, ...(comparison.active ? { page: "table" } : { page: "compare", grid: "1" }) })
            }
          >
            <GitCompareArrows size={15} />
            <span class="wide-only">Mark changes</span>
          </button>
          <Link class="button" to={{ ...NO_SELECTION, page: "chart", by: table.group?.name ?? route.by }}>
            <ChartLine size={15} />
            <span class="wide-only">Over time</span>
          </Link>
          {type.fields.length > 0 && <ColumnChoice type={type} />}
          <Export table={table} />
        </div>
      </div>
      <Loaded read={read}>
        {(sections) =>
          total ? (
            <Grid table={table} sections={sections} backwards={comparison.to === comparison.other} />
          ) : (
            <Empty title={table.where.length ? "No row passes the filters" : "None are on record in this view"}>
              {table.where.length > 0
                ? "Move a slider, or remove a filter."
                : "Each entity of this type will be a row."}
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

export const TablePage = () => (
  <OfType>{(type, served) => <TableOf key={type.name} type={type} served={served} />}</OfType>
);

import { useQuery } from "@tanstack/preact-query";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import { readOf, together } from "../api/queries";
import { EVERYTHING, useGraph, useScope } from "../graph/scope";
import { boundsOf, sentenceCase } from "../lib/facts";
import { DAY, isoDay, startOf, yearEarlier } from "../lib/time";
import { canGroup, canSum, labelOf, type Served, type Type } from "../model/served";
import { useNavigation } from "../state/navigation";
import { announce } from "../state/notice";
import { Choice } from "../table/Choice";
import { conditionsOf, whereOf } from "../table/conditions";
import { Filters } from "../table/Filters";
import { ModelLink, OfType, TypeChoice } from "../table/OfType";
import { queryOf } from "../table/questions";
import { step, useCommits } from "../time/commits";
import { TimeField } from "../time/TimeField";
import { PageHead } from "../ui/Page";
import { GraphiQL } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";
import { Figure } from "./Figure";
import { type Chart, seriesOf, seriesQuestion } from "./series";

const DAYS_IN = { day: 1, week: 7, month: 30, quarter: 91, year: 365 };
const STEPS = Object.entries(DAYS_IN);
const ENOUGH_POINTS = 100;
const USUAL_YEARS = 50;
/** As `by`, it asks for one line. No field has this name. */
const WHOLE = "-";

const yearOf = (time: number) => isoDay(time).slice(0, -6);

/** Unless the URL says, it runs from the year of the first fact on the world slider, or of its last decades, to today. */
function usePeriod() {
  const { route } = useNavigation();
  const read = useGraph(useScope(), EVERYTHING);
  const end = (route.until !== "now" && startOf(route.until)) || Date.now();
  const earliest = boundsOf(read.data?.facts ?? []).find((bound) => bound < end - DAY);
  const usual =
    earliest === undefined ? yearEarlier(yearOf(end)) : yearOf(Math.max(earliest, end - USUAL_YEARS * 365 * DAY));
  const from = route.from || usual;
  const days = (end - (startOf(from) ?? end)) / DAY;
  const [fitting] = STEPS.find(([, length]) => days / length <= ENOUGH_POINTS) ?? ["year"];
  return { read, from, until: route.until, every: Object.hasOwn(DAYS_IN, route.every) ? route.every : fitting };
}

function SecondLine() {
  const { route, go } = useNavigation();
  const commits = useCommits();
  const move = (from: string, by: number) =>
    step(commits, from, by).then(
      (versus) => go({ versus }),
      (error) => announce(error.message),
    );
  return (
    <>
      <label class="tick">
        <input
          type="checkbox"
          checked={route.versus !== ""}
          onChange={() => (route.versus ? go({ versus: "" }) : move(route.asOf, -1))}
        />
        Second line, as we knew it
      </label>
      {route.versus && (
        <div class="line versus">
          <button
            type="button"
            class="quiet icon"
            aria-label="Second line: a commit earlier"
            onClick={() => move(route.versus, -1)}
          >
            <ChevronLeft size={16} />
          </button>
          <TimeField
            label="Record time of the second line"
            axis="record"
            value={route.versus}
            onChange={(versus) => go({ versus })}
          />
          <button
            type="button"
            class="quiet icon"
            aria-label="Second line: a commit later"
            onClick={() => move(route.versus, 1)}
          >
            <ChevronRight size={16} />
          </button>
        </div>
      )}
    </>
  );
}

function ChartOf({ type, served }: { type: Type; served: Served }) {
  const { route, view, go } = useNavigation();
  const { read: bounds, ...period } = usePeriod();
  const [sums, splits] = [type.fields.filter(canSum), type.fields.filter(canGroup)];
  const sum = sums.find((field) => field.name === route.sum);
  const by = splits.find((field) => (route.by ? field.name === route.by : field.isLink));
  const where = whereOf(conditionsOf(type, route.where));
  const chart: Chart = { type, where, sum, by, ...period, asOf: view.asOf, versus: route.versus || undefined };
  const measure = labelOf(sum?.name ?? type.plural);
  const split = by && labelOf(by.name).toLowerCase();
  const title = split ? `${measure} by ${split}` : measure;

  const question = seriesQuestion(chart);
  const query = useQuery({
    ...queryOf(question, (answer) => seriesOf(chart, answer, measure)),
    enabled: bounds.data !== undefined,
  });
  const about = (
    <>
      {sum ? "Summed" : "Counted"} once a {period.every}.{" "}
      {split && `Those with no value for “${split}” then are left out. `}
      {!by && !sum && !where.length && "Entities exist at every time: split or filter them to see a change. "}
      <ModelLink served={served} />
    </>
  );
  return (
    <>
      <PageHead title={title} about={about}>
        <GraphiQL {...question} compact />
      </PageHead>
      <div class="controls">
        <TypeChoice type={type} served={served} />
        <Choice
          label="Show"
          value={sum?.name ?? ""}
          options={[["", "Count"], ...sums.map(({ name }) => [name, `Sum of ${labelOf(name).toLowerCase()}`])]}
          onChange={(name) => go({ sum: name })}
        />
        <Choice
          label="Split by"
          value={by?.name ?? WHOLE}
          options={[[WHOLE, "Nothing"], ...splits.map(({ name }) => [name, labelOf(name)])]}
          onChange={(name) => go({ by: name })}
        />
        <Filters type={type} />
      </div>
      <div class="controls">
        {(["from", "until"] as const).map((end) => (
          <div key={end} class="line end">
            <span aria-hidden="true">{sentenceCase(end)}</span>
            <TimeField
              label={sentenceCase(end)}
              axis="world"
              value={period[end]}
              onChange={(time) => go({ [end]: time })}
            />
          </div>
        ))}
        <Choice
          label="Every"
          value={period.every}
          options={STEPS.map(([name]) => [name, sentenceCase(name)])}
          onChange={(every) => go({ every })}
        />
        <SecondLine />
      </div>
      <Loaded read={together(readOf(query), bounds)}>
        {([data]) =>
          data.lines.length ? (
            <Figure title={title} series={data} />
          ) : (
            <Empty title="Nothing to draw">This record has no such values in this period.</Empty>
          )
        }
      </Loaded>
    </>
  );
}

export const ChartPage = () => (
  <OfType>{(type, served) => <ChartOf key={type.name} type={type} served={served} />}</OfType>
);

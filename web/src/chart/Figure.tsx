/** The lines, and under them their numbers at one moment: the pointer's, or else the world slider's. */
import { useState } from "preact/hooks";
import { isoMoment, period, showTime } from "../lib/time";
import { useNavigation } from "../state/navigation";
import { RecordWords } from "../ui/parts";
import { colourOf, Lines, MOST_LINES } from "./Lines";
import { type Series, showTotal } from "./series";

const MOST_LISTED = 200;

export function Figure({ title, series }: { title: string; series: Series }) {
  const { route, go } = useNavigation();
  const { moments, records, lines } = series;
  const [pointed, setPointed] = useState<number>();
  const named = period(route.at === "any" ? "now" : route.at);
  const passed = moments.findLastIndex((moment) => moment < (named?.end ?? 0));
  const point = Math.min(pointed ?? Math.max(0, passed), moments.length - 1);
  return (
    <figure class="chart">
      <Lines
        label={`${title}. The table below has its numbers at the world slider’s time.`}
        moments={moments}
        lines={lines}
        cursor={route.at === "any" ? undefined : named?.start}
        onPoint={setPointed}
        onPick={(picked) => go({ at: isoMoment(moments[picked] ?? 0) })}
      />
      <table>
        <thead>
          <tr>
            <th>
              At the start of <b class="world">{showTime(isoMoment(moments[point] ?? 0))}</b>
            </th>
            {records.map((asOf, record) => (
              <th key={record}>
                <i class={record ? "stroke dashed" : "stroke"} /> As <RecordWords asOf={asOf} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.slice(0, MOST_LISTED).map(({ id, label, totals }, place) => (
            <tr key={id} class={totals.some((each) => each[point] !== totals[0]?.[point]) ? "changed" : undefined}>
              <th scope="row">
                {place < MOST_LINES && <i class="dot" style={{ background: `var(${colourOf(place)})` }} />} {label}
              </th>
              {totals.map((each, record) => (
                <td key={record}>{showTotal(each[point])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {lines.length > MOST_LINES && (
        <figcaption class="note">
          Of {lines.length.toLocaleString("en")} lines, the {MOST_LINES} tallest are drawn
          {lines.length > MOST_LISTED && `, and ${MOST_LISTED} listed`}. Filter to see others.
        </figcaption>
      )}
    </figure>
  );
}

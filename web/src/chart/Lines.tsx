import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { ticks } from "../lib/ticks";
import type { Range } from "../lib/time";
import { useTheme } from "../state/theme";
import { useWidth } from "../ui/useWidth";
import type { Line } from "./series";

/** As many as the theme has colours. */
export const MOST_LINES = 8;
export const colourOf = (place: number) => `--type-${place}`;

const HEIGHT = 320;
const FONT = "12px Inter, system-ui, sans-serif";
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

interface Props {
  label: string;
  moments: number[];
  lines: Line[];
  /** The world slider's time. */
  cursor: number | undefined;
  onPoint(point: number | undefined): void;
  onPick(point: number): void;
}

export function Lines(props: Props) {
  const { moments, lines, cursor } = props;
  const [box, width] = useWidth<HTMLDivElement>();
  const plot = useRef<uPlot>();
  const latest = useRef(props);
  latest.current = props;
  const theme = useTheme();

  useLayoutEffect(() => {
    const colour = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(name);
    const range: Range = [moments[0] ?? 0, moments.at(-1) ?? 0];
    const marks = ticks(range, Math.max(2, Math.floor(width / 100)));
    const rule = { stroke: colour("--line"), width: 1 };
    const axis = { stroke: colour("--muted"), font: FONT, grid: rule, ticks: rule };
    const drawn = lines.slice(0, MOST_LINES).flatMap((line, place) =>
      line.totals.map((totals, record) => ({
        values: totals.map(Number),
        style: {
          stroke: colour(colourOf(place)),
          width: 2,
          paths: uPlot.paths.stepped?.({ align: 1 }),
          dash: record ? [6, 5] : [],
          points: { show: moments.length < 25, size: 5 },
        },
      })),
    );
    const isWhole = drawn.every(({ values }) => values.every(Number.isInteger));
    const drawCursor = (chart: uPlot) => {
      const at = latest.current.cursor;
      if (at === undefined || at < range[0] || at > range[1]) return;
      chart.ctx.fillStyle = colour("--world");
      chart.ctx.fillRect(chart.valToPos(at, "x", true) - 1, chart.bbox.top, 2 * devicePixelRatio, chart.bbox.height);
    };
    const chart = new uPlot(
      {
        width,
        height: HEIGHT,
        legend: { show: false },
        cursor: { y: false, drag: { x: false, y: false } },
        scales: {
          x: { time: false },
          y: { range: (_, low, high) => [Math.min(0, low * 1.05), Math.max(0, high * 1.05) || (low < 0 ? 0 : 1)] },
        },
        axes: [
          {
            ...axis,
            size: 34,
            splits: () => marks.map(({ left }) => range[0] + (left / 100) * (range[1] - range[0])),
            values: () => marks.map((mark) => mark.label),
          },
          {
            ...axis,
            size: 52,
            values: (_, splits) => splits.map((value) => (isWhole && value % 1 ? "" : compact.format(value))),
          },
        ],
        series: [{}, ...drawn.map(({ style }) => style)],
        hooks: { draw: [drawCursor], setCursor: [({ cursor }) => latest.current.onPoint(cursor.idx ?? undefined)] },
      },
      [moments, ...drawn.map(({ values }) => values)],
      box.current as HTMLElement,
    );
    chart.over.addEventListener("click", (event) => latest.current.onPick(chart.posToIdx(event.offsetX)));
    plot.current = chart;
    return () => chart.destroy();
  }, [moments, lines, width, theme]);

  useLayoutEffect(() => plot.current?.redraw(false), [cursor]);
  return <div ref={box} class="lines" role="img" aria-label={props.label} style={{ height: `${HEIGHT}px` }} />;
}

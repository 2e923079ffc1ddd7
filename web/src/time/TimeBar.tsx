/** The two sliders. */
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { retryFailed } from "../api/queries";
import type { Scope } from "../graph/scope";
import { count, unique } from "../lib/facts";
import { ticks } from "../lib/ticks";
import { DAY, isoDay, isoMoment, percent, showDate, showTime, startOf } from "../lib/time";
import { useNavigation } from "../state/navigation";
import { announce } from "../state/notice";
import { useWidth } from "../ui/useWidth";
import { commitsBy, step, stopAt, useCommits } from "./commits";
import { TimeField } from "./TimeField";
import { useWorldScale } from "./world";

interface AxisProps {
  axis: "world" | "record";
  name: string;
  hint: string;
  /** What the arrows step over. */
  unit: string;
  min: number;
  max: number;
  /** Null when the whole axis is chosen. */
  position: number | null;
  spoken: string;
  marks: number[];
  labels(room: number): { left: number; label: string }[];
  onSlide(position: number): void;
  onStep(by: number, fine: boolean): void;
  value: string;
  onType(value: string): void;
  children: ComponentChildren;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

function Axis(props: AxisProps) {
  const { axis, name, unit, min, max, position, onStep } = props;
  const [track, width] = useWidth<HTMLDivElement>();
  const place = (value: number) => percent([min, max], value);
  const filled = position === null ? 100 : place(position);
  const onKeyDown = (event: KeyboardEvent) => {
    const by = STEPS[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    onStep(by, event.shiftKey);
  };
  return (
    <div class={`axis ${axis}`}>
      <label for={axis}>
        <b>{name}</b>
        <span>{props.hint}</span>
      </label>
      <div class={position === null ? "slider whole" : "slider"}>
        <div class={props.marks.length * 12 > width ? "track dense" : "track"} ref={track} aria-hidden="true">
          <div class="fill" style={{ width: `${filled}%` }} />
          {unique(props.marks.map((mark) => Math.round(place(mark) * 4) / 4)).map((left) => (
            <i key={left} class={left <= filled + 0.13 ? "passed" : ""} style={{ left: `${left}%` }} />
          ))}
          {props.labels(width).map(({ left, label }) => (
            <span key={left} style={{ left: `${left}%` }}>
              {label}
            </span>
          ))}
        </div>
        <input
          id={axis}
          type="range"
          min={min}
          max={max}
          value={position ?? max}
          aria-label={name}
          aria-valuetext={props.spoken}
          onInput={(event) => props.onSlide(event.currentTarget.valueAsNumber)}
          onKeyDown={onKeyDown}
        />
      </div>
      <div class="stepper">
        <button type="button" class="quiet icon" aria-label={`Previous ${unit}`} onClick={() => onStep(-1, false)}>
          <ChevronLeft size={16} />
        </button>
        <TimeField label={`${name}, typed`} axis={axis} value={props.value} onChange={props.onType} />
        <button type="button" class="quiet icon" aria-label={`Next ${unit}`} onClick={() => onStep(1, false)}>
          <ChevronRight size={16} />
        </button>
      </div>
      <div class="presets">{props.children}</div>
    </div>
  );
}

function Preset({ axis, value, children }: { axis: "at" | "asOf"; value: string; children: string }) {
  const { route, go } = useNavigation();
  return (
    <button type="button" aria-pressed={route[axis] === value} onClick={() => go({ [axis]: value })}>
      {children}
    </button>
  );
}

function WorldAxis({ scope }: { scope: Scope }) {
  const { route, go, slide } = useNavigation();
  const { bounds, range } = useWorldScale(scope);
  const moment = startOf(route.at);
  const onStep = (by: number, fine: boolean) => {
    const from = moment ?? Date.now();
    const next = by > 0 ? bounds.find((bound) => bound > from) : bounds.findLast((bound) => bound < from);
    slide({ at: fine || next === undefined ? isoDay(from + by * DAY) : isoMoment(next) });
  };
  return (
    <Axis
      axis="world"
      name="World time"
      hint="When it was true"
      unit="change in the world"
      min={range[0] / DAY}
      max={range[1] / DAY}
      position={moment === undefined ? null : Math.floor(moment / DAY)}
      spoken={{ any: "any time", now: "now" }[route.at] ?? showTime(route.at)}
      marks={bounds.map((bound) => bound / DAY)}
      labels={(width) => ticks(range, Math.max(2, Math.floor(width / 70)))}
      onSlide={(day) => slide({ at: isoDay(day * DAY) })}
      onStep={onStep}
      value={route.at}
      onType={(at) => go({ at })}
    >
      <Preset axis="at" value="now">
        Now
      </Preset>
      <Preset axis="at" value="any">
        Any time
      </Preset>
    </Axis>
  );
}

/** Commits stand evenly apart, so that two a millisecond apart are as easy to reach as two a year apart. */
function RecordAxis() {
  const { route, go, slide } = useNavigation();
  const commits = useCommits();
  const { stamps } = commits;
  const position = commitsBy(stamps, route.asOf);
  const labels = (width: number) => {
    const every = Math.ceil(stamps.length / Math.max(1, Math.floor(width / 130)));
    const oneDay = stamps[0]?.slice(0, 10) === stamps.at(-1)?.slice(0, 10);
    return stamps
      .map((stamp, index) => ({
        left: ((index + 1) / stamps.length) * 100,
        label: oneDay ? stamp.slice(11, 23) : showDate(stamp),
      }))
      .filter(({ left }, index) => (index + 1) % every === 0 && left < 100 - 4000 / width);
  };
  return (
    <Axis
      axis="record"
      name="As we knew it"
      hint="When it was recorded"
      unit="commit"
      min={0}
      max={stamps.length || 1}
      position={stamps.length ? position : 1}
      spoken={route.asOf === "now" ? "now" : showTime(route.asOf)}
      marks={stamps.map((_, index) => index + 1)}
      labels={labels}
      onSlide={(to) => slide({ asOf: stopAt(stamps, to) })}
      onStep={(by) =>
        step(commits, route.asOf, by).then(
          (asOf) => slide({ asOf }),
          (error) => announce(error.message),
        )
      }
      value={route.asOf}
      onType={(asOf) => go({ asOf })}
    >
      <Preset axis="asOf" value="now">
        Now
      </Preset>
      {commits.read.error && (
        <button
          type="button"
          title={`The commits could not be read. ${commits.read.error.message}`}
          onClick={retryFailed}
        >
          Retry
        </button>
      )}
      {commits.complete && stamps.length > 0 && (
        <span class="note">
          {route.asOf === "now" ? count(stamps.length, "commit") : `${position} of ${stamps.length}`}
        </span>
      )}
    </Axis>
  );
}

export function TimeBar({ scope }: { scope: Scope }) {
  return (
    <section class="time-bar" aria-label="Time">
      <WorldAxis scope={scope} />
      <RecordAxis />
    </section>
  );
}

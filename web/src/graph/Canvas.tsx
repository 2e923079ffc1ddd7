import { Maximize, Minus, Plus } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { count } from "../lib/facts";
import { useNavigation } from "../state/navigation";
import { useTheme } from "../state/theme";
import { Failure } from "../ui/states";
import type { Drawing } from "./drawing";
import { type Handlers, Painter } from "./painter";

export function Canvas({ drawing, ground, handlers }: { drawing: Drawing; ground: Drawing; handlers: Handlers }) {
  const { route, view } = useNavigation();
  const container = useRef<HTMLDivElement>(null);
  const [painter, setPainter] = useState<Painter>();
  const [failed, setFailed] = useState(false);
  const latest = useRef(handlers);
  latest.current = handlers;

  useEffect(() => {
    const created = Painter.create(container.current as HTMLElement, () => latest.current);
    const ready = created.then(
      (made) => {
        setPainter(made);
        return made;
      },
      () => setFailed(true),
    );
    return () => ready.then((made) => made?.destroy());
  }, []);

  // The slider that moved last, until something else changes the picture.
  const cause = useRef<{ axis: string | null; at: string; asOf: string; rest: string }>({
    axis: null,
    ...view,
    rest: "",
  });
  const rest = JSON.stringify([route.open, route.only, route.page, route.pathFrom, route.pathTo]);
  const last = cause.current;
  const moved = view.at !== last.at ? "world" : view.asOf !== last.asOf ? "record" : last.axis;
  cause.current = { axis: rest === last.rest ? moved : null, ...view, rest };

  const theme = useTheme();
  useEffect(() => painter?.restyle(), [painter, theme]);
  useEffect(() => painter?.paint(drawing, ground, cause.current.axis), [painter, drawing, ground]);
  useEffect(() => painter?.choose(route.entity, route.fact), [painter, drawing, route.entity, route.fact]);

  const entities = count(
    drawing.nodes.filter((node) => node.kind === "entity" && !node.faded).length,
    "entity",
    "entities",
  );
  const links = count(drawing.edges.filter((edge) => edge.fact && !edge.faded).length, "link");
  return (
    <>
      <div
        class="canvas"
        ref={container}
        role="img"
        aria-label={`A graph of ${entities} and ${links}. List shows the same as text.`}
      />
      {failed && <Failure error={new Error("The graph could not be loaded.")} retry={() => location.reload()} />}
      <div class="zoom">
        <button type="button" class="quiet icon" aria-label="Zoom in" onClick={() => painter?.zoomBy(1.3)}>
          <Plus size={15} />
        </button>
        <button type="button" class="quiet icon" aria-label="Zoom out" onClick={() => painter?.zoomBy(1 / 1.3)}>
          <Minus size={15} />
        </button>
        <button type="button" class="quiet icon" aria-label="Fit to the window" onClick={() => painter?.fit()}>
          <Maximize size={14} />
        </button>
      </div>
    </>
  );
}

import { Play, Square } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useNavigation } from "../state/navigation";
import type { View } from "../state/route";

const DURATION_MS = 8000;
const SLOWEST_STEP_MS = 900;

/** Moves a slider through these stops, until the last, or until a person takes a slider over. */
export function PlayButton({ label, stops }: { label: string; stops: Partial<View>[] }) {
  const { slide } = useNavigation();
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return;
    const remaining = [...stops];
    const advance = () => {
      slide(remaining.shift() ?? {});
      if (!remaining.length) setPlaying(false);
    };
    const timer = setInterval(advance, Math.min(SLOWEST_STEP_MS, DURATION_MS / stops.length));
    const yieldTo = (event: Event) => (event.target as Element).closest(".time-bar") && setPlaying(false);
    addEventListener("focusin", yieldTo);
    advance();
    return () => {
      clearInterval(timer);
      removeEventListener("focusin", yieldTo);
    };
  }, [playing]);
  return (
    <button
      type="button"
      class="icon play"
      aria-label={label}
      title={label}
      aria-pressed={playing}
      onClick={() => setPlaying(!playing)}
    >
      {playing ? <Square size={11} /> : <Play size={13} />}
    </button>
  );
}

/** One line at the foot of the page, which confirms what was just done. */
import { Check } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 6000;
let show: ((notice: { text: string }) => void) | undefined;

export const announce = (text: string) => show?.({ text });

export function Notice() {
  const [notice, setNotice] = useState<{ text: string }>();
  show = setNotice;
  useEffect(() => {
    const timer = setTimeout(() => setNotice(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div role="status">
      {notice && (
        <p class="toast">
          <Check size={15} /> {notice.text}
        </p>
      )}
    </div>
  );
}

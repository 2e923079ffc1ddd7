import { elementScroll, observeElementOffset, observeElementRect, Virtualizer } from "@tanstack/virtual-core";
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** In pixels. The heading that sticks to the top is one line too. */
export const LINE = 34;
const estimateSize = () => LINE;

/** The indexes of the lines that are in sight, or nearly. TanStack Virtual has no adapter for Preact. */
export function useVirtualLines(scroller: RefObject<HTMLDivElement>, count: number): number[] {
  const [, redraw] = useState({});
  const options = {
    count,
    estimateSize,
    overscan: 10,
    scrollMargin: LINE,
    getScrollElement: () => scroller.current,
    observeElementRect,
    observeElementOffset,
    scrollToFn: elementScroll,
    onChange: () => redraw({}),
  };
  const [virtualizer] = useState(() => new Virtualizer<HTMLDivElement, Element>(options));
  virtualizer.setOptions(options);
  useLayoutEffect(() => virtualizer._didMount(), []);
  useLayoutEffect(() => virtualizer._willUpdate());
  return virtualizer.getVirtualIndexes();
}

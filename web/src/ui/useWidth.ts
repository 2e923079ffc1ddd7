import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A ref to put on an element, and that element's width. */
export function useWidth<Target extends Element>() {
  const ref = useRef<Target>(null);
  const [width, setWidth] = useState(600);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(entry.contentRect.width || 1));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}

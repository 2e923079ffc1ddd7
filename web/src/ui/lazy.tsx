import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Failure, Loading } from "./states";

/** A component whose code, libraries included, is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Component: ComponentType<Props> | undefined;
  return (props) => {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      load().then(
        (loaded) => {
          Component = loaded;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    if (Component) return <Component {...props} />;
    if (outcome !== "failed") return <Loading />;
    // A browser remembers a failed import, and an upgraded server has other files.
    return <Failure error={new Error("This page could not be loaded.")} retry={() => location.reload()} />;
  };
}

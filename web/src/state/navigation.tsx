import { useIsFetching } from "@tanstack/preact-query";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useCallback, useContext, useEffect, useRef, useState } from "preact/hooks";
import { NO_SELECTION, normalised, type Route, readRoute, routeUrl, type View } from "./route";

interface Navigation {
  route: Route;
  /** The view to ask the server for. It trails a moving slider, so that requests never pile up. */
  view: View;
  /** Goes somewhere that Back returns from. */
  go(change: Partial<Route>): void;
  /** Moves as a slider does: Back undoes a whole run of such moves. */
  slide(change: Partial<Route>): void;
}

/** A slider that rests this long has arrived somewhere. */
const REST_MS = 1500;

const Context = createContext<Navigation>(null as never);
export const useNavigation = () => useContext(Context);

export function NavigationProvider({ children }: { children: ComponentChildren }) {
  const [route, setRoute] = useState(() => readRoute(location.search));
  const [view, setView] = useState<View>({ at: route.at, asOf: route.asOf });
  const latest = useRef(route);
  const timer = useRef(0);
  const slidAt = useRef(0);

  const show = useCallback((next: Route) => {
    clearTimeout(timer.current);
    slidAt.current = 0;
    latest.current = next;
    setRoute(next);
  }, []);

  useEffect(() => {
    const restore = () => show(readRoute(location.search));
    addEventListener("popstate", restore);
    return () => removeEventListener("popstate", restore);
  }, [show]);

  const busy = useIsFetching({ predicate: (query) => query.queryKey[0] !== "commits" }) > 0;
  useEffect(() => {
    if (!busy && (view.at !== route.at || view.asOf !== route.asOf)) setView({ at: route.at, asOf: route.asOf });
  }, [busy, view, route.at, route.asOf]);

  const save = () => history.replaceState(null, "", routeUrl(latest.current));
  const navigation: Navigation = {
    route,
    view,
    go(change) {
      save();
      const next = normalised({ ...latest.current, ...change });
      if (routeUrl(next) !== routeUrl(latest.current)) history.pushState(null, "", routeUrl(next));
      show(next);
      setView({ at: next.at, asOf: next.asOf });
    },
    slide(change) {
      const next = { ...latest.current, ...change };
      if (routeUrl(next) === routeUrl(latest.current)) return;
      if (Date.now() - slidAt.current > REST_MS) history.pushState(null, "", routeUrl(next));
      show(next);
      slidAt.current = Date.now();
      // Browsers limit how often a page may rewrite its address.
      timer.current = window.setTimeout(save, 150);
    },
  };
  return <Context.Provider value={navigation}>{children}</Context.Provider>;
}

export function Link({ to, ...rest }: { to: Partial<Route> } & JSX.IntrinsicElements["a"]) {
  const { route, go } = useNavigation();
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return <a href={routeUrl({ ...route, ...to })} onClick={follow} {...rest} />;
}

/** The graph follows. To keep the picture as it is, give `open` too. */
export const toEntity = (entity: string): Partial<Route> => ({ ...NO_SELECTION, entity, open: [] });
/** What was said of another type's fields is dropped. */
export const toType = (type: string): Partial<Route> => ({
  ...NO_SELECTION,
  type,
  where: [],
  sort: [],
  hide: [],
  group: "",
  expand: [],
  sum: "",
  by: "",
});
export const toDocument = (document: string): Partial<Route> => ({
  ...NO_SELECTION,
  page: "documents",
  document,
  proposal: "",
});
export const toProposal = (proposal: string): Partial<Route> => ({ ...toDocument(""), page: "proposal", proposal });
export const TO_IMPORT: Partial<Route> = { page: "import", step: "", ...NO_SELECTION };
export const toFact = (fact: string): Partial<Route> => ({ fact, source: "" });

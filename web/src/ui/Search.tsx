import { Search as SearchIcon } from "lucide-preact";
import { useEffect, useId, useState } from "preact/hooks";
import { type SearchKind, Search as SearchQuery, type SearchQuery as SearchResult } from "../api/generated";
import { isSettled, type Read, useRead } from "../api/queries";
import { nameOf, sentence, span } from "../lib/facts";
import { parseJson } from "../lib/json";
import type { View } from "../state/route";
import { useSettled } from "./useSettled";

export type Hit = SearchResult["search"]["nodes"][number];

function describe({ entity, fact, source, snippet, occurredAt }: Hit) {
  const happened = occurredAt && `Happened (UTC) ${occurredAt}`;
  if (fact) return { title: sentence(fact), kind: "fact", notes: [snippet, happened] };
  if (source) return { title: source.title ?? source.key, key: source.key, kind: "source", notes: [snippet, happened] };
  return { title: nameOf(entity), key: entity?.key, kind: entity?.type ?? "entity", notes: [] };
}

/** The server's search is of words. A number, as it is stored or as it is shown, is looked up as a value too. */
function useHits(text: string, only: SearchKind | undefined, view: View, enabled: boolean): Read<Hit[]> {
  const isNumber = !only && /^-?(0|[1-9]\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/.test(text);
  const number = isNumber ? parseJson(text.replaceAll(",", "")) : null;
  const read = useRead(SearchQuery, { text, kinds: only && [only], number, isNumber, ...view }, enabled);
  const valued = read.data?.facts?.nodes.map((fact) => ({
    fact,
    entity: null,
    source: null,
    snippet: span(fact),
    occurredAt: null,
  }));
  return { ...read, data: read.data && [...(valued ?? []), ...read.data.search.nodes] };
}

interface Props {
  label: string;
  placeholder?: string;
  view: View;
  text: string;
  onText(text: string): void;
  onPick(hit: Hit): void;
  only?: SearchKind;
  /** A text that matches nothing is fine too. */
  freeText?: boolean;
  required?: boolean;
}

/** A text field that offers what the server's search finds. */
export function Search({ label, placeholder, view, text, onText, onPick, only, freeText, required }: Props) {
  const id = useId();
  const [open, setOpen] = useState(false);
  const asked = useSettled(text.trim());
  // Where a new name may be typed, a match is taken only once it has been chosen.
  const first = freeText ? -1 : 0;
  const [active, setActive] = useState(first);
  const [entered, setEntered] = useState(false);

  const shown = open && asked !== "" && text !== "";
  const read = useHits(asked, only, view, shown);
  const hits = (shown && !read.error && read.data) || [];
  const current = asked === text.trim() && isSettled(read);

  const pick = (hit: Hit) => {
    setOpen(false);
    onPick(hit);
  };
  // An Enter that came before the matches takes the first of them.
  useEffect(() => {
    if (!entered || !current) return;
    setEntered(false);
    if (hits[0]) pick(hits[0]);
  });
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = hits[active];
    if (step && hits.length) {
      const next = active < 0 && step < 0 ? hits.length - 1 : (active + step + hits.length) % hits.length;
      setActive(next);
      document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && chosen && (current || active > first)) pick(chosen);
    else if (event.key === "Enter" && !freeText) {
      setOpen(true);
      setEntered(true);
    } else if (event.key === "Escape" && (freeText ? hits.length : shown)) setOpen(false);
    else {
      if (event.key === "Enter") setOpen(false);
      return;
    }
    event.preventDefault();
  };

  return (
    <div class="search">
      <SearchIcon size={15} />
      <input
        role="combobox"
        aria-label={label}
        aria-expanded={hits.length > 0}
        aria-controls={id}
        aria-autocomplete="list"
        aria-activedescendant={hits[active] && `${id}-${active}`}
        autocomplete="off"
        spellcheck={false}
        required={required}
        placeholder={placeholder}
        value={text}
        onInput={(event) => {
          onText(event.currentTarget.value);
          setOpen(true);
          setActive(first);
          setEntered(false);
        }}
        onBlur={() => setOpen(false)}
        onKeyDown={onKeyDown}
      />
      <div id={id} class={current ? "hits" : "hits stale"} role="listbox" aria-label="Matches" hidden={!hits.length}>
        {hits.map((hit, index) => {
          const { title, key, kind, notes } = describe(hit);
          return (
            <div
              key={index}
              id={`${id}-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              onMouseDown={(event) => {
                event.preventDefault();
                pick(hit);
              }}
            >
              <div class="line">
                <span class="grow">
                  <b>{title}</b> {key !== title && <code class="note">{key}</code>}
                </span>
                <span class="note">{kind}</span>
              </div>
              {notes.map(
                (note) =>
                  note && (
                    <div key={note} class="note clamp">
                      {note}
                    </div>
                  ),
              )}
            </div>
          );
        })}
      </div>
      {shown && !hits.length && !freeText && (
        <div class="hits none note" role="status">
          {read.error?.message ?? (current ? "Nothing matches in this view." : "Searching…")}
        </div>
      )}
    </div>
  );
}

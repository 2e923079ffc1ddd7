import { Search as SearchIcon } from "lucide-preact";
import { useEffect, useId, useState } from "preact/hooks";
import { type SearchKind, Search as SearchQuery, type SearchQuery as SearchResult } from "../api/generated";
import { useRead } from "../api/queries";
import { nameOf, sentence } from "../lib/facts";
import type { View } from "../state/route";

export type Hit = SearchResult["search"]["nodes"][number];

function describe({ entity, fact, source, snippet, occurredAt }: Hit) {
  const happened = occurredAt && `Happened (UTC) ${occurredAt}`;
  if (fact) return { title: sentence(fact), kind: "fact", notes: [snippet, happened] };
  if (source) return { title: source.title ?? source.key, kind: "source", notes: [snippet, happened] };
  return { title: nameOf(entity), kind: entity?.type ?? "entity", notes: [] };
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
  const [asked, setAsked] = useState("");
  const [active, setActive] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(text.trim()), 150);
    return () => clearTimeout(timer);
  }, [text]);

  const shown = open && asked !== "" && text !== "";
  const read = useRead(SearchQuery, { text: asked, kinds: only && [only], ...view }, shown);
  const hits = (shown && read.data?.search.nodes) || [];
  const current = asked === text.trim() && !read.outdated;

  const pick = (hit: Hit) => {
    setOpen(false);
    onPick(hit);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (!shown || (freeText && !hits.length)) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && hits.length) {
      const next = (active + step + hits.length) % hits.length;
      setActive(next);
      document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter") {
      if (current && hits[active]) pick(hits[active]);
    } else if (event.key === "Escape") setOpen(false);
    else return;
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
          setActive(0);
        }}
        onBlur={() => setOpen(false)}
        onKeyDown={onKeyDown}
      />
      <div id={id} class="hits" role="listbox" aria-label="Matches" hidden={!hits.length}>
        {hits.map((hit, index) => {
          const { title, kind, notes } = describe(hit);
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
                <b class="grow">{title}</b>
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
          {read.error?.message ?? (current && read.data ? "Nothing matches in this view." : "Searching…")}
        </div>
      )}
    </div>
  );
}

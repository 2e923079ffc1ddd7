/** What a typed name stands for. Every field that names an entity, a source or a predicate is resolved here. */
import { EntitiesNamed, SourcesNamed, Workspace } from "../api/generated";
import { request } from "../api/transport";
import { nameOf, unique, words } from "../lib/facts";

const NAMEABLE = ["entity", "source", "predicate"] as const;
export type Nameable = (typeof NAMEABLE)[number];
export const isNameable = (kind: unknown): kind is Nameable => NAMEABLE.some((each) => each === kind);

export interface Resolved {
  key: string;
  name: string;
  /** Nothing on record goes by that text, so it is the key of something to create. */
  isNew: boolean;
}

interface Candidate {
  key: string;
  name: string;
  /** What else it is, or was, called. */
  others: string[];
}

const folded = (text: string) =>
  words(text)
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s-]+/g, " ")
    .trim();

/** What the text finds as a key, and what may go by it otherwise. */
async function lookUp(kind: Nameable, text: string): Promise<{ keyed?: Candidate; similar: Candidate[] }> {
  if (kind === "entity") {
    const { entity, search } = await request(EntitiesNamed, { text });
    return {
      keyed: entity ? { key: entity.key, name: nameOf(entity), others: [] } : undefined,
      similar: search.nodes
        .flatMap((hit) => hit.entity ?? [])
        .map((each) => ({
          key: each.key,
          name: nameOf(each),
          others: [...each.aliases, ...each.formerNames.map(({ name }) => name)],
        })),
    };
  }
  if (kind === "source") {
    const { source, search } = await request(SourcesNamed, { text });
    const candidate = ({ key, title }: NonNullable<typeof source>) => ({ key, name: title ?? key, others: [] });
    return {
      keyed: source ? candidate(source) : undefined,
      similar: search.nodes.flatMap((hit) => (hit.source ? candidate(hit.source) : [])),
    };
  }
  const similar = (await request(Workspace, {})).predicates.map(({ key }) => ({ key, name: words(key), others: [] }));
  return { keyed: similar.find(({ key }) => key === text), similar };
}

/** A key comes first, then a present name, then any other; case does not count. A name that several share is refused. */
export async function resolve(kind: Nameable, typed: string): Promise<Resolved> {
  const text = typed.trim();
  const { keyed, similar } = await lookUp(kind, text);
  const same = (other: string) => folded(other) === folded(text);
  const named = similar.filter(({ key, name }) => same(name) || same(key));
  const found = keyed ? [keyed] : named.length ? named : similar.filter(({ others }) => others.some(same));
  const [only, ...rivals] = unique(found, ({ key }) => key);
  if (!only) return { key: kind === "predicate" ? text.replace(/\s+/g, "_") : text, name: text, isNew: true };
  if (rivals.length) {
    const keys = [only, ...rivals].map(({ key }) => key).sort();
    throw new Error(`“${text}” is the name of ${keys.length}: ${keys.join(", ")}. Choose one, or type its key.`);
  }
  return { key: only.key, name: only.name, isNew: false };
}

/** The forms of entities, sources and predicates. */
import { EntityName, SourceDetail, type SourceDetailQuery, type SuggestionsQuery } from "../api/generated";
import { request } from "../api/transport";
import { type Entity, nameOf } from "../lib/facts";
import { changeTest, DATE, type Field, type Form, happened, instant, time, trimmed } from "./forms";
import { resolve } from "./names";

type Source = NonNullable<SourceDetailQuery["source"]>;

/** `entity` has the name that held at `at`, and that is the name which a correction mends. */
export function editEntity(entity: Entity, at: string): Form {
  const fields: Field[] = [
    { name: "name", label: "Name", initial: entity.name ?? "", half: true },
    { name: "type", label: "Type", initial: entity.type ?? "", half: true },
    {
      name: "nameFrom",
      label: "Renamed on",
      placeholder: DATE,
      hint: "Leave it empty to correct the name shown, and no other.",
    },
  ];
  return {
    verb: "Name and type",
    title: `Edit ${nameOf(entity)}`,
    about: "A renaming in the world has a date; a correction has none.",
    fields,
    async hasChanged() {
      const latest = (await request(EntityName, { key: entity.key, at })).entity;
      return latest?.name !== entity.name || latest?.type !== entity.type;
    },
    edits(values) {
      const changed = changeTest(fields, values);
      const nameFrom = time("Renamed on", values.nameFrom);
      const name = changed("name", "nameFrom") && {
        name: trimmed(values.name) ?? null,
        nameFrom,
        nameAt: nameFrom ? undefined : at,
      };
      return [
        { entityUpsert: { key: entity.key, ...name, ...(changed("type") && { type: trimmed(values.type) ?? null }) } },
      ];
    },
  };
}

export const mergeEntity = (entity: Entity): Form => ({
  verb: "Merge",
  title: `Merge ${nameOf(entity)}`,
  about: "From now on its facts are read as the other entity’s. Earlier views of the record still show two.",
  fields: [{ name: "into", label: "Into", control: "entity", required: true }],
  edits: async (values) => [
    { entityMerge: { key: entity.key, into: (await resolve("entity", values.into ?? "")).key } },
  ],
});

const sourceFields = (source?: Source): Field[] => [
  { name: "title", label: "Title", initial: source?.title ?? "", required: !source, half: true },
  happened(source?.occurredAt),
  { name: "uri", label: "Address", initial: source?.uri ?? "" },
  { name: "text", label: "Text", control: "long", initial: source?.text ?? "" },
];

export const addSource: Form = {
  verb: "Add a source",
  title: "Add a source",
  about: "A document, a message or a file that facts can cite.",
  fields: [...sourceFields(), { name: "key", label: "Key", placeholder: "Optional; by default its title" }],
  async edits({ key: given, title = "", uri, text, occurredAt }) {
    const { key, isNew } = await resolve("source", trimmed(given) ?? title);
    if (!isNew) throw new Error(`That is the source “${key}”. Edit it, or give this one a key of its own.`);
    return [
      {
        sourceUpsert: {
          key,
          title: trimmed(title),
          uri: trimmed(uri),
          text: text || undefined,
          occurredAt: instant(occurredAt),
        },
      },
    ];
  },
};

export function editSource(source: Source): Form {
  const fields = sourceFields(source);
  return {
    verb: "Edit",
    title: "Edit a source",
    about: "Its undated facts count from when it happened, so changing that can move them.",
    fields,
    hasChanged: async () => (await request(SourceDetail, { key: source.key })).source?.recordedAt !== source.recordedAt,
    edits(values) {
      const changed = changeTest(fields, values);
      const texts = ["title", "uri", "text"]
        .filter((name) => changed(name))
        .map((name) => [name, values[name] || null]);
      const date = changed("occurredAt") && { occurredAt: instant(values.occurredAt) ?? null };
      return [{ sourceUpsert: { key: source.key, ...Object.fromEntries(texts), ...date } }];
    },
  };
}

export const retractSource = (key: string): Form => ({
  verb: "Retract",
  title: "Retract a source",
  about: "All that it says is withdrawn. Facts that other sources support stay.",
  fields: [],
  edits: () => [{ sourceRetract: { key } }],
});

export function declarePredicate(suggestion: SuggestionsQuery["suggestions"][number]): Form {
  const { predicate, functional, inverseFunctional, onePerPair } = suggestion;
  return {
    verb: "Accept",
    title: `Declare “${predicate}” one at a time`,
    about: "A fact with no stated end will end where the next one begins. Withdrawing the declaration undoes that.",
    fields: [],
    edits: () => [{ predicateDeclare: { key: predicate, functional, inverseFunctional, onePerPair } }],
  };
}

export const withdrawDeclaration = (key: string): Form => ({
  verb: "Withdraw",
  title: `Withdraw the declaration of “${key}”`,
  about: "Its facts will follow no rule. Those that ended only because another began will hold again.",
  fields: [],
  edits: () => [
    {
      predicateDeclare: {
        key,
        functional: false,
        inverseFunctional: false,
        onePerPair: false,
        timeless: false,
        valueType: null,
      },
    },
  ],
});

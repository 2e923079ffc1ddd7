/** The model that tables and charts are read through: the workspace's own, or else the one that its facts suggest. */
import { useQuery } from "@tanstack/preact-query";
import { AppliedModel, SuggestedModel, type TypedFragment } from "../api/generated";
import { cache, type Read, readOf } from "../api/queries";
import { request } from "../api/transport";
import { sentenceCase } from "../lib/facts";

export type Field = TypedFragment["fields"][number];

export interface Type extends TypedFragment {
  /** The typed endpoint, pinned to the version that this type is of. */
  path: string;
}

export interface Served {
  sdl: string;
  types: Type[];
  /** Null for a suggestion. */
  appliedAt: string | null;
}

const KEY = ["model"];

const at = (version: string, types: TypedFragment[]) =>
  types.map((type) => ({ ...type, path: `/typed/graphql?${version}` }));

async function load(): Promise<Served> {
  const { model } = await request(AppliedModel, {});
  if (model)
    return { sdl: model.sdl, appliedAt: model.recordedAt, types: at(`model=${model.recordedAt}`, model.types) };
  const { sdl, draft, types } = (await request(SuggestedModel, {})).modelSuggestion;
  // Most commits leave the suggestion as it was, and the server has that one's schema ready.
  const known = cache.getQueryData<Served>(KEY);
  return known?.sdl === sdl ? known : { sdl: sdl ?? "", appliedAt: null, types: at(`draft=${draft}`, types) };
}

export const useServed = (): Read<Served> => readOf(useQuery({ queryKey: KEY, queryFn: load }));

/** The type of this name; or with no name, the first that is not an interface. */
export const typeNamed = ({ types }: Served, name: string) =>
  types.find((type) => (name ? type.name === name : !type.isInterface));

export const NAME: Field = {
  name: "name",
  constant: "NAME",
  predicate: "",
  holds: "String",
  choices: null,
  isLink: false,
  isList: false,
  isInverse: false,
  isHidden: false,
  description: null,
};

export const fieldsOf = (type: Type) => [NAME, ...type.fields];
export const fieldNamed = (type: Type, name: string) => fieldsOf(type).find((field) => field.name === name);

export const isNumeric = (field: Field) => ["Int", "Float", "Decimal"].includes(field.holds);
export const canSum = (field: Field) => !field.isHidden && isNumeric(field) && !field.isList;
export const canSort = (field: Field) => !field.isHidden && (field.isList || field.holds !== "JSON");
export const canGroup = (field: Field) => !field.isHidden && !field.isList && field.holds !== "JSON";

/** "Start date" for startDate. */
export const labelOf = (name: string) => sentenceCase(name.replace(/(?<=[a-z\d])(?=[A-Z])/g, " "));

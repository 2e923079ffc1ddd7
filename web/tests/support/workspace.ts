import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";

export class Workspace {
  readonly name: string;
  readonly path: string;
  readonly headers: Record<string, string> = {};

  constructor(name = `explorer-${randomUUID().slice(0, 8)}`) {
    this.name = name;
    this.path = `/w/${name}/`;
  }

  /** The answer as text, since JSON.parse would round long numbers. */
  async raw(query: string, path = this.path): Promise<string> {
    const response = await fetch(`${process.env.EXPLORER_TEST_URL}${path}graphql`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...this.headers },
      body: JSON.stringify({ query }),
    });
    return response.text();
  }

  async ask(query: string, path = this.path) {
    const { data, errors } = JSON.parse(await this.raw(query, path));
    expect(errors).toBeUndefined();
    return data;
  }

  async create() {
    await this.ask(`mutation { workspaceCreate(name: "${this.name}") { name } }`, "/");
    return this;
  }

  async commit(edits: string, options = ""): Promise<{ stamp: string; keys: string[] }> {
    const { commit } = await this.ask(`mutation {
      commit(edits: [${edits}], createMissing: true ${options}) { commit { recordedAt } facts { key } userErrors { message } }
    }`);
    expect(commit.userErrors).toEqual([]);
    return { stamp: commit.commit?.recordedAt, keys: commit.facts.map((fact: { key: string }) => fact.key) };
  }

  async head(): Promise<string | null> {
    return (await this.ask("{ head }")).head;
  }
}

export const STAMPS = ["2024-01-10T09:00:00.000Z", "2024-06-01T12:00:00.001Z", "2024-06-01T12:00:00.002Z"] as const;

/** A fictional record: Ada leads Atlas; we learn that Ben took over in 2022; a millisecond later, that it was 2023. */
export async function story(workspace: Workspace) {
  const { keys } = await workspace.commit(
    `{entityUpsert: {key: "ada", name: "Ada Lane", type: "person"}}
     {entityUpsert: {key: "ben", name: "Ben Okafor", type: "person"}}
     {entityUpsert: {key: "atlas", name: "Atlas", type: "project"}}
     {entityUpsert: {key: "leeds", name: "Leeds", type: "city"}}
     {predicateDeclare: {key: "leads", inverseFunctional: true}}
     {sourceUpsert: {key: "memo", title: "Kickoff memo", text: "Ada will lead Atlas.", occurredAt: "2020-02-20T10:00:00+01:00"}}
     {factAssert: {subject: "ada", predicate: "leads", object: "atlas", validFrom: "2020-03-01", source: "memo", quote: "Ada will lead"}}
     {factAssert: {subject: "ada", predicate: "lives_in", object: "leeds", validFrom: "2018"}}`,
    `recordedAt: "${STAMPS[0]}"`,
  );
  const late = await workspace.commit(
    `{factAssert: {subject: "ben", predicate: "leads", object: "atlas", validFrom: "2022-05-01"}}`,
    `recordedAt: "${STAMPS[1]}"`,
  );
  await workspace.commit(
    `{factCorrect: {key: "${late.keys[0]}", validFrom: "2023-05-01"}}`,
    `recordedAt: "${STAMPS[2]}"`,
  );
  return { adaLeads: keys[0], adaLives: keys[1], benLeads: late.keys[0] };
}

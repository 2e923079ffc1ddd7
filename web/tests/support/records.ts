/** The demo and the Congress record. Each is loaded into a database once, and no test writes to it. */
import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { cleanEnvironment, program } from "./server";
import { Workspace } from "./workspace";

export async function loadDemo() {
  const demo = await new Workspace("explorer-demo").create();
  const script = `import sys
from erstwhile.client import Client
from erstwhile.demo.loading import load_demo
load_demo(Client(sys.argv[1], workspace=sys.argv[2]))`;
  const given = ["-c", script, process.env.EXPLORER_TEST_URL as string, demo.name];
  await promisify(execFile)(program("python"), given, { env: cleanEnvironment() });
  return demo;
}

const SNAPSHOTS = new URL("../../../../shared/data/congress/snapshots/", import.meta.url);

/** Four of the snapshots: McCarthy is Speaker, roles are corrected, Johnson is Speaker, a new Congress. */
export const CONGRESS = [
  "2023-01-07T14:29:05Z",
  "2023-05-14T13:42:09Z",
  "2023-10-26T23:21:07Z",
  "2025-01-04T03:21:26Z",
];

export async function loadCongress() {
  test.skip(!existsSync(SNAPSHOTS) && !process.env.CI, "The data beside the repository is missing.");
  const congress = await new Workspace("explorer-congress").create();
  const head = Date.parse((await congress.head()) ?? "2000");
  for (const stamp of CONGRESS.filter((each) => Date.parse(each) > head)) {
    const filename = `${stamp.replaceAll(":", "")}.csv.gz`;
    const options = { filename, source: "congress", missing: "end", "occurred-at": stamp, "recorded-at": stamp };
    const response = await fetch(
      `${process.env.EXPLORER_TEST_URL}${congress.path}import?${new URLSearchParams(options)}`,
      {
        method: "POST",
        headers: { "Content-Type": "application/octet-stream", Accept: "application/json" },
        body: readFileSync(new URL(filename, SNAPSHOTS)),
      },
    );
    expect(await response.json()).toMatchObject({ ok: true });
  }
  return congress;
}

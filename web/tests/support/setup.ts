/** Starts one server for the whole run, on the Neo4j that ERSTWHILE_TEST_NEO4J_* name, or else on one of its own. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { cleanEnvironment, newFolder, printed, program, Server } from "./server";

async function startDatabase() {
  const folder = newFolder();
  const script = fileURLToPath(new URL("database.py", import.meta.url));
  const child = spawn(program("python"), [script, folder], { env: cleanEnvironment() });
  const address: Record<string, string> = JSON.parse(await printed(child, /^(\{.*\})\r?\n/m));
  for (const [name, value] of Object.entries(address)) process.env[`ERSTWHILE_TEST_NEO4J_${name}`] = value;
  process.env.EXPLORER_TEST_OWN_DATABASE = "1";
  return async () => {
    child.stdin.end();
    await once(child, "exit");
    rmSync(folder, { recursive: true, force: true });
  };
}

export default async function setUp() {
  const stopDatabase = process.env.ERSTWHILE_TEST_NEO4J_URI ? undefined : await startDatabase();
  const server = await new Server().start();
  process.env.EXPLORER_TEST_URL = server.url;
  return async () => {
    await server.stop();
    await stopDatabase?.();
  };
}

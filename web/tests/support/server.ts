/** Starts the real `erstwhile serve --demo`, with a Neo4j of its own, for the whole run, unless EXPLORER_TEST_URL names one. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const script = process.platform === "win32" ? "Scripts/erstwhile.exe" : "bin/erstwhile";
const ERSTWHILE = fileURLToPath(new URL(`../../../.venv/${script}`, import.meta.url));

/** Without the user's own settings, which could lead to their data. */
function cleanEnvironment(dataDir: string) {
  const kept = ([name]: [string, unknown]) => !/^ERSTWHILE_(?!CACHE_DIR|MAVEN_MIRROR)/i.test(name);
  return { ...Object.fromEntries(Object.entries(process.env).filter(kept)), ERSTWHILE_DATA_DIR: dataDir };
}

export default async function start() {
  if (process.env.EXPLORER_TEST_URL) return;
  const dataDir = mkdtempSync(join(tmpdir(), "erstwhile-explorer-"));
  const server = spawn(ERSTWHILE, ["serve", "--demo", "--port", "0"], { env: cleanEnvironment(dataDir) });
  let output = "";
  process.env.EXPLORER_TEST_OWN_SERVER = "1";
  process.env.EXPLORER_TEST_URL = await new Promise<string>((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const url = output.match(/running at (\S+)\s/)?.[1];
        if (url) resolve(url);
      });
    }
    server.on("error", reject).on("exit", () => reject(new Error(`The server stopped:\n${output}`)));
  });
  return async () => {
    if (server.kill()) await once(server, "exit");
    rmSync(dataDir, { recursive: true, force: true });
  };
}

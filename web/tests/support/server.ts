/** The real `erstwhile serve`, on the Neo4j of this run. */
import { type ChildProcessWithoutNullStreams as Child, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const program = (name: string) =>
  fileURLToPath(
    new URL(`../../../.venv/${process.platform === "win32" ? `Scripts/${name}.exe` : `bin/${name}`}`, import.meta.url),
  );

export const newFolder = () => mkdtempSync(join(tmpdir(), "erstwhile-explorer-"));

/** Without the user's own settings, which could lead to their data. */
export function cleanEnvironment() {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^ERSTWHILE_(?!CACHE_DIR|MAVEN_MIRROR)/i.test(name)),
  );
}

/** Waits until a process prints something that matches, and gives the pattern's group. */
export function printed(child: Child, pattern: RegExp): Promise<string> {
  let output = "";
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const found = output.match(pattern)?.[1];
        if (found) resolve(found);
      });
    }
    child.on("error", reject).on("exit", () => reject(new Error(`${child.spawnfile} stopped:\n${output}`)));
  });
}

export class Server {
  url = "";
  private readonly settings: Record<string, string | undefined>;
  private running?: { child: Child; folder: string };

  /** Settings are named as in the environment, without ERSTWHILE_. */
  constructor(settings: Record<string, string> = {}) {
    const database = ["NEO4J_URI", "NEO4J_USER", "NEO4J_PASSWORD", "NEO4J_DATABASE"];
    const address = Object.fromEntries(database.map((name) => [name, process.env[`ERSTWHILE_TEST_${name}`]]));
    this.settings = { ...address, ...settings };
  }

  /** After a stop, it starts again at the same address. */
  async start() {
    const folder = newFolder();
    const settings = Object.entries({
      ...this.settings,
      DATA_DIR: folder,
      PORT: this.url ? new URL(this.url).port : "0",
    });
    const env = {
      ...cleanEnvironment(),
      ...Object.fromEntries(settings.map(([name, to]) => [`ERSTWHILE_${name}`, to])),
    };
    const child = spawn(program("erstwhile"), ["serve"], { env });
    this.running = { child, folder };
    this.url = await printed(child, /running at (\S+)\s/);
    return this;
  }

  async stop() {
    if (!this.running) return;
    const { child, folder } = this.running;
    this.running = undefined;
    if (child.kill()) await once(child, "exit");
    rmSync(folder, { recursive: true, force: true });
  }
}

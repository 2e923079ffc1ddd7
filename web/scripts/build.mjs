// Builds the explorer into the Python package. With --check it writes nothing, and fails if the files there differ.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const web = fileURLToPath(new URL("..", import.meta.url));
const target = join(web, "..", "src", "erstwhile", "explorer");

const { outputFiles, metafile } = await build({
  absWorkingDir: web,
  entryPoints: { app: "src/main.tsx" },
  outdir: target,
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox117", "safari17"],
  loader: { ".woff2": "file" },
  assetNames: "[name]",
  legalComments: "none",
  metafile: true,
  write: false,
});

function licences() {
  const inputs = Object.keys(metafile.inputs);
  const packages = new Set(inputs.flatMap((path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const texts = [...packages].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(web, folder, "package.json"), "utf8"));
    const file = readdirSync(join(web, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `== ${name} ${version}\n\n${readFileSync(join(web, folder, file), "utf8").trim()}\n`;
  });
  return Buffer.from(texts.join("\n").replaceAll("\r\n", "\n"));
}

const files = new Map([
  ...outputFiles.map((file) => [basename(file.path), Buffer.from(file.contents)]),
  ...readdirSync(join(web, "static")).map((name) => [name, readFileSync(join(web, "static", name))]),
  ["LICENSES.txt", licences()],
  [".gitattributes", Buffer.from("* linguist-generated -diff -text\n")],
]);

mkdirSync(target, { recursive: true });
const isCurrent = (name) => existsSync(join(target, name)) && files.get(name)?.equals(readFileSync(join(target, name)));
const stale = [...new Set([...files.keys(), ...readdirSync(target)])].filter((name) => !isCurrent(name));

if (process.argv.includes("--check")) {
  if (stale.length) {
    console.error(`The built explorer differs from its source in ${stale.join(", ")}. Run \`npm run build\` in web/.`);
    process.exit(1);
  }
} else {
  for (const name of stale) {
    if (files.has(name)) writeFileSync(join(target, name), files.get(name));
    else rmSync(join(target, name));
  }
}

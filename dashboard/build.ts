// node build.ts FILE: the page with its script and style inside, for the core to fill with data.
import { readdir, readFile, rename, writeFile } from "node:fs/promises";
import { build, type Metafile } from "esbuild";

// Every dashboard is a copy of these packages, so it carries their licences.
async function readLicenses(metafile: Metafile): Promise<string> {
  const bundled = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const directories = bundled.flatMap(
    (file) => file.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const texts: string[] = [];
  for (const directory of new Set(directories)) {
    for (const name of (await readdir(directory)).filter((each) => /^licen[cs]e/i.test(each))) {
      texts.push(`${directory}\n\n${await readFile(`${directory}/${name}`, "utf8")}`);
    }
  }
  return texts.join("\n").replaceAll("--", "- -");
}

const target = process.argv[2];
if (target === undefined) {
  throw new Error("usage: node build.ts FILE");
}
const { outputFiles, metafile } = await build({
  entryPoints: ["src/main.tsx", "src/style/main.css"],
  outdir: "unused",
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
  legalComments: "none",
  target: ["chrome123", "firefox120", "safari17.5"],
});
const output = (suffix: string) => outputFiles.find((file) => file.path.endsWith(suffix))?.text;
const pieces: Record<string, string> = {
  style: `<style>${output(".css")}</style>`,
  script: `<script>${output(".js")}</script>`,
  readLicenses: `<!--\n${await readLicenses(metafile)}-->`,
};
const template = await readFile("src/page.html", "utf8");
await writeFile(
  `${target}.part`,
  template.replace(/<!-- (\w+) -->/g, (mark, name: string) => pieces[name] ?? mark),
);
await rename(`${target}.part`, target);

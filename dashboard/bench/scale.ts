// How the dashboard copes with a very large run: scripts/dashboard.sh bench [DATA-SET...]
import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { directory, launchChromium, serbench } from "../test/tools.ts";
import { generateRun, generateVerdicts } from "./generate.ts";

const ROWS = 400;
const TRIES = 5;

const STEPS = [
  "overview?type=strings",
  "overview?type=strings&n=100",
  "overview?type=strings&n=100&scope=library",
  "overview?std=json",
  "overview?n=1&io=all",
  "details?type=event",
  "details?type=event&sort=-read",
  "details?type=event&q=row-1",
  "details?scope=library",
  "details?scope=library&sort=size",
  "link",
  "link?codec=zstd",
  "compare",
  "row/cpp/row-7",
  "compliance",
  "compliance?only=alone",
  "compliance/cpp/row-7",
];

function median(values: number[]): number {
  return Math.round(values.toSorted((one, other) => one - other)[values.length >> 1] ?? 0);
}

function timeReport(...inputs: string[]): number {
  const times = Array.from({ length: TRIES }, () => {
    const start = performance.now();
    serbench("report", ...inputs, "--html", "large.html");
    return performance.now() - start;
  });
  return median(times);
}

/** Milliseconds until the first view is painted, and then for each step. Runs in the page. */
async function walk(steps: string[]): Promise<number[]> {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await painted();
  const times = [performance.now()];
  for (const step of steps) {
    await new Promise((done) => setTimeout(done, 200));
    const start = performance.now();
    await new Promise((done) => {
      addEventListener("hashchange", done, { once: true });
      location.hash = step;
    });
    await painted();
    times.push(performance.now() - start);
  }
  return times;
}

console.log(generateRun("large", { rows: ROWS, samples: 1e6, dataSets: process.argv.slice(2) }));
console.log(generateVerdicts("large.json", { rows: ROWS, verdicts: 1e5 }));
console.log(`report --html, the run alone: ${timeReport("large")} ms`);
console.log(`report --html, with the verdicts: ${timeReport("large", "large.json")} ms`);
const file = join(directory, "large.html");
console.log(`file: ${(statSync(file).size / 1e6).toFixed(2)} MB`);

const browser = await launchChromium();
const walks: number[][] = [];
for (let done = 0; done < TRIES; done += 1) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(pathToFileURL(file).href);
  walks.push(await page.evaluate(walk, STEPS));
  await page.close();
}
await browser.close();
for (const [index, step] of ["first view", ...STEPS].entries()) {
  console.log(`${step}: ${median(walks.map((times) => times[index] ?? 0))} ms`);
}

// What holds for every view: users' text stays text, the keyboard works, and a phone fits it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { csvParse } from "d3-dsv";
import { assertHas, browse, click, exportTable, readTable, waitForNavigation } from "./browser.ts";
import { copyRun, read, write, writeDashboard } from "./reports.ts";

const VIEWS = [
  "overview",
  "details",
  "compare",
  "compare/runs",
  "link",
  "machine",
  "row/cpp/yyjson",
  "compliance",
  "compliance/failures",
  "compliance/interop",
  "compliance/cpp/rapidjson",
];

browse("a row named with </script> and quotes stays text", async (page, open) => {
  const name = `=</script><img src=x onerror=alert(1)>"a'|$(b)&c?#%`;
  const inJson = (text: string) =>
    text.replace(/("serializer": ?)"yyjson"/g, (_, key) => key + JSON.stringify(name));
  const inCsv = (text: string) =>
    text.replaceAll(",yyjson,", () => `,"'${name.replaceAll('"', '""')}",`);
  const run = copyRun("odd", (text, file) =>
    (file.endsWith(".csv") ? inCsv(text) : inJson(text)).replaceAll("https://", "javascript://"),
  );
  write("odd.json", inJson(read("comply.json")).replaceAll("https://", "javascript://"));
  const file = writeDashboard("odd", run, "odd.json");
  const encoded = encodeURIComponent(name);
  for (const view of [
    "details",
    "link",
    `compare?row=cpp/${encoded}`,
    "compliance",
    "compliance/interop",
    `compliance/cpp/${encoded}`,
    "overview",
  ]) {
    await open(`#${view}`, file);
    await assertHas(page.locator("main"), name);
    assert.equal(await page.locator("img, a[href^=javascript]").count(), 0);
  }
  assert.ok(
    csvParse(await exportTable(page, "CSV")).some((line) => line.Serializer === `'${name}`),
  );
  const markdown = await exportTable(page, "Markdown");
  assert.ok(markdown.includes(String.raw`=\</script\>\<img src=x onerror=alert(1)\>"a'\|`));

  await click(page.locator("table.ranking").getByRole("link", { name }));
  assert.equal(await page.locator(".title h2").textContent(), name);
  assert.equal(await page.locator("img, a[href^=javascript]").count(), 0);
  const command = await page.locator(".command code").innerText();
  const words = execFileSync("sh", ["-c", `printf '%s\\n' ${command}`], { encoding: "utf8" });
  assert.ok(words.split("\n").includes(name));
});

browse("the keyboard reaches views, filters and rows", async (page, open) => {
  const tabTo = async (selector: string) => {
    for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses += 1) {
      assert.ok(presses < 80, `Tab does not reach ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  const press = (key: string) => waitForNavigation(page, () => page.keyboard.press(key));
  await open("");
  await tabTo('a[href="#details"]');
  await press("Enter");
  await tabTo("input[type=radio]");
  await press("ArrowRight");
  await press("ArrowRight");
  assert.ok((await readTable(page, "details")).every((line) => line.n === "100"));
  await tabTo("th.is-name button");
  await press("Space");
  await tabTo("a.row-name");
  await press("Enter");
  assert.match(page.url(), /#row\/cpp\/cereal.*n=100/);
  assert.equal(await page.locator("main:focus").count(), 1);
});

browse("no view is wider than a phone", async (page, open) => {
  await page.setViewportSize({ width: 390, height: 800 });
  for (const view of VIEWS) {
    await open(`#${view}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, view);
  }
});

browse("an address with unknown values falls back to the defaults", async (page, open) => {
  const junk = "run=9&lang=x&std=x&set=x&type=x&n=-1&scope=x&sort=x&show=x&row=x&base=x&pair=x";
  for (const view of [...VIEWS, "%zz", "constructor"]) {
    await open(`#${view}?${junk}`);
    assert.ok((await page.locator(".card").count()) > 0, view);
  }
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { MAIN } from "./reports.ts";
import { directory, launchChromium } from "./tools.ts";

const browser = await launchChromium();
after(() => browser.close());

type Open = (hash: string, file?: string) => Promise<void>;

/** A test in a fresh tab. It fails on any console error, dialog or request beyond the file. */
export function browse(
  name: string,
  body: (page: Page, open: Open) => Promise<void>,
  options: BrowserContextOptions = {},
): void {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
    page.setDefaultTimeout(10_000);
    const faults: string[] = [];
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => {
      if (!(request.isNavigationRequest() && request.url().startsWith("file:"))) {
        faults.push(request.url());
      }
    });
    try {
      await body(page, async (hash, file = MAIN) => {
        await page.goto("about:blank");
        await page.goto(`${pathToFileURL(join(directory, file))}${hash}`);
      });
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
    }
  });
}

/** Does something that changes the address, and waits until the page has followed. */
export async function waitForNavigation(page: Page, action: () => Promise<unknown>): Promise<void> {
  const watch = await page.evaluateHandle(() => ({
    changed: new Promise((done) =>
      addEventListener("hashchange", () => done(true), { once: true }),
    ),
  }));
  await action();
  await watch.evaluate(({ changed }) =>
    Promise.race([changed, new Promise((_, fail) => setTimeout(fail, 5000, "nothing changed"))]),
  );
}

export const click = (target: Locator) => waitForNavigation(target.page(), () => target.click());
export const selectOption = (page: Page, name: string, label: string) =>
  waitForNavigation(page, () =>
    page.getByRole("combobox", { name, exact: true }).selectOption({ label }),
  );
export const selectRadio = (page: Page, name: string) =>
  click(page.getByRole("radio", { name, exact: true }));
export const type = (page: Page, name: string, text: string) =>
  waitForNavigation(page, () => page.getByRole("searchbox", { name }).fill(text));

/** A table's lines: the text of each cell by its column's id, and the row's name as `row`. */
export function readTable(page: Page, table: string): Promise<Record<string, string>[]> {
  return page.locator(`table.${table} tbody tr`).evaluateAll((lines) =>
    lines.map((line) => ({
      row: line.querySelector(".row-name")?.textContent ?? "",
      ...Object.fromEntries(
        [...line.children].map((cell) => [cell.classList[0]?.slice(3), cell.textContent]),
      ),
    })),
  );
}

export async function exportTable(page: Page, format: "CSV" | "Markdown"): Promise<string> {
  const started = page.waitForEvent("download");
  await page.getByRole("button", { name: format }).first().click();
  return readFileSync(await (await started).path(), "utf8");
}

const UNITS: Record<string, number> = {
  µs: 1e3,
  ms: 1e6,
  kB: 1e3,
  MB: 1e6,
  k: 1e3,
  M: 1e6,
  G: 1e9,
};

/** That a text is the value, to the three digits that the page shows. */
export function assertShows(text: string | null | undefined, value: number | null | undefined) {
  if (value == null) {
    assert.equal(text, "–");
    return;
  }
  const [digits = "", unit = ""] = (text ?? "").replaceAll(",", "").split("\u00a0");
  const shown = Number.parseFloat(digits) * (UNITS[unit] ?? 1);
  const lastDigit = 10 ** (Math.floor(Math.log10(value)) - 2);
  assert.ok(Math.abs(shown - value) <= 0.53 * lastDigit, `${text} is not ${value}`);
}

export async function assertHas(target: Locator, ...texts: (string | undefined)[]) {
  const whole = (await target.allTextContents()).join("\n");
  for (const text of texts) {
    assert.ok(text !== undefined && whole.includes(text), `${text} is not in: ${whole}`);
  }
}

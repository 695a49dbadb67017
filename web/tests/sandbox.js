// Drives the page as a user would. tests/suites/browser.py serves it and sets the environment.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];
const PATIENCE_MILLISECONDS = 150_000;

export const ADDRESS = process.env.PAGE_ADDRESS;

export class Sandbox {
  constructor(page) {
    this.page = page;
  }

  async open(address = ADDRESS) {
    await this.page.goto(address);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.locator("#picker option").first().waitFor({ state: "attached" });
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  async write(script) {
    await this.page.getByRole("textbox", { name: "Script" }).focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(script);
  }

  async script() {
    return (await this.page.locator(".cm-line").allTextContents()).join("\n");
  }

  async choose(title, expectedText) {
    await this.page.locator("#picker").selectOption({ label: title });
    await this.page.locator(".cm-content", { hasText: expectedText }).waitFor();
  }

  /** `target` is "gpu" or "cpu", here and below. */
  async start(target) {
    await this.button(`Run on ${target}`).click();
  }

  /** Waits for the run to end, and gives its status. */
  async ending(target) {
    const status = this.page.locator(`#${target} .status`, { hasText: /Finished|Failed|Stopped/ });
    return status.textContent();
  }

  async run(target, expected = "Finished") {
    await this.start(target);
    assert.equal(await this.ending(target), expected, await this.text(`#${target}`));
    return this.text(`#${target} .console`);
  }

  text(selector) {
    return this.page.locator(selector).textContent();
  }

  async shows(selector, hasText) {
    await this.page.locator(selector, { hasText }).first().waitFor();
  }

  /** The rows of the table of timings, with times in seconds. */
  async timings() {
    const rows = await this.page.locator("#timings tbody tr").all();
    return Promise.all(
      rows.map(async (row) => {
        const [title, gpu, cpu, ratio] = await row.locator("th span, td").allTextContents();
        return { title, gpu: secondsIn(gpu), cpu: secondsIn(cpu), ratio: numberIn(ratio) };
      }),
    );
  }

  /** Red, green and blue at a place in a figure, which is given in shares of its size. */
  colour(target, x, y) {
    return this.page.locator(`#${target} canvas`).evaluate(
      (canvas, [x, y]) => {
        const context = canvas.getContext("2d");
        return [
          ...context.getImageData(x * canvas.width, y * canvas.height, 1, 1).data.slice(0, 3),
        ];
      },
      [x, y],
    );
  }
}

function numberIn(text) {
  return Number.parseFloat(text.replace(/[<,]/g, ""));
}

export function secondsIn(text) {
  return numberIn(text) / (text.endsWith("ms") ? 1000 : 1);
}

export function assertNear(actual, expected, tolerance) {
  const complaint = `${actual} is not within ${tolerance} of ${expected}`;
  assert.ok(Math.abs(actual - expected) <= tolerance, complaint);
}

/**
 * Starts one browser for a file, and gives the function that declares its tests. Each test has a
 * new profile, and fails if the page throws or asks any other host for anything.
 */
export function withBrowser(flags = []) {
  let browser;
  before(async () => {
    const args = [...QUIET, ...flags];
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  });
  after(() => browser.close());

  return (title, check, { address = ADDRESS, ...options } = {}) =>
    test(title, async (t) => {
      const context = await browser.newContext(options);
      t.after(() => context.close());
      context.setDefaultTimeout(PATIENCE_MILLISECONDS);
      const faults = [];
      context.on("weberror", (event) => faults.push(event.error().message));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) {
          faults.push(message.text());
        }
      });
      context.on("request", (request) => {
        if (!request.url().startsWith(address)) {
          faults.push(`a request for ${request.url()}`);
        }
      });
      const sandbox = new Sandbox(await context.newPage());
      await sandbox.open(address);
      await check(sandbox, { context });
      assert.deepEqual(faults, []);
    });
}

// The editor, drafts, links, the keyboard, the layout, and other web hosts.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { after } from "node:test";
import { ADDRESS, Sandbox, withBrowser } from "./sandbox.js";

// A host that has the page in a subfolder, and knows no media type for WebAssembly.
const TYPES = { "": "text/html", ".js": "text/javascript", ".css": "text/css" };
const plainHost = createServer(async ({ url }, response) => {
  const name = url.endsWith("/") ? "index.html" : basename(url);
  response.setHeader("Content-Type", TYPES[extname(url)] ?? "application/octet-stream");
  response.end(await readFile(join(process.env.PAGE_FOLDER, name)));
}).listen(0, "127.0.0.1");
await once(plainHost, "listening");
after(() => plainHost.close());

const test = withBrowser(["--disable-gpu"]);

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function copied(sandbox, button, notice) {
  await sandbox.button(button).click();
  await sandbox.shows("#notice", notice);
  return sandbox.page.evaluate(() => navigator.clipboard.readText());
}

test("the editor numbers lines, and colours them with Sinter's lexer", async (sandbox) => {
  await sandbox.write("if x.' * y' > 1e3 % é😀 'so'\n  disp(['it''s' \"%\"])\nend");
  await sandbox.shows(".token-comment", "'so'");
  const tokens = (kind) => sandbox.page.locator(`.token-${kind}`).allTextContents();
  assert.deepEqual(await tokens("keyword"), ["if", "end"]);
  assert.deepEqual(await tokens("number"), ["1e3"]);
  assert.deepEqual(await tokens("string"), ["'it''s'", '"%"']);
  assert.deepEqual(await tokens("comment"), ["% é😀 'so'"]);
  const numbers = sandbox.page.locator(".cm-lineNumbers .cm-gutterElement:visible");
  assert.deepEqual(await numbers.allTextContents(), ["1", "2", "3"]);
});

test("each script's draft outlives other scripts and reloads", async (sandbox, { context }) => {
  await sandbox.write("edited = 1");
  await sandbox.choose("Your own script", /^$/);
  await sandbox.write("own = 'é'");
  await sandbox.reload();
  assert.equal(await sandbox.script(), "own = 'é'");

  const otherTab = new Sandbox(await context.newPage());
  await otherTab.open();
  await otherTab.write("own = 2");
  await sandbox.shows(".cm-content", "own = 2");
  await otherTab.page.close();

  await sandbox.choose("A fused element-wise loop (edited)", "edited = 1");
  await sandbox.button("Reset").click();
  assert.match(await sandbox.script(), /^% A fused element-wise loop/);
  await sandbox.page.keyboard.press("ControlOrMeta+z");
  await sandbox.reload();
  assert.equal(await sandbox.script(), "edited = 1");
});

test(
  "a link carries the script, does not run it, and spares the draft",
  async (sandbox) => {
    const { page } = sandbox;
    const script = "disp('größer #1 & 100% + 😀')\n";
    await sandbox.write(script);
    assert.equal(await copied(sandbox, "Copy script", "script is copied"), script);
    const link = await copied(sandbox, "Copy link", "link is copied");
    assert.match(link.slice(ADDRESS.length), /^#script=[\w-]+$/);

    await sandbox.write("draft = 1");
    await page.goto("about:blank");
    await sandbox.open(link);
    await page.locator(".token-string").waitFor();
    assert.equal(await sandbox.script(), script);
    assert.equal(await sandbox.text("#cpu .status"), "Ready");
    assert.deepEqual(page.workers(), []);
    assert.equal(await sandbox.run("cpu"), "größer #1 & 100% + 😀\n");

    await sandbox.write("changed = 1");
    await sandbox.choose("A fused element-wise loop (edited)", "draft = 1");
    await page.goto(link.slice(0, -6));
    await sandbox.shows("#notice", "damaged");
    assert.equal(await sandbox.script(), "draft = 1");
    await sandbox.choose("Link: changed = 1 (edited)", "changed = 1");
  },
  CLIPBOARD,
);

test("the keyboard alone runs, stops and reaches the results", async (sandbox) => {
  const { page } = sandbox;
  const tabThrough = async (count) => {
    const names = [];
    for (let step = 0; step < count; step++) {
      await page.keyboard.press("Tab");
      const name = (focus) => focus.ariaLabel ?? focus.textContent.trim();
      names.push(await page.locator(":focus").evaluate(name));
    }
    return names;
  };
  assert.deepEqual(await tabThrough(7), [
    "Run on GPU f32",
    "Run on CPU f64",
    "Stop",
    "Examples and drafts",
    "Copy script",
    "Copy link",
    "Script",
  ]);
  const script = "disp(sum(1:1e6)); while true, end";
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(script);
  await page.keyboard.press("Control+Enter");
  await sandbox.shows("#cpu .console", "5.0000e+11");
  await page.keyboard.press("Control+.");
  assert.equal(await sandbox.ending("cpu"), "Stopped");

  await page.keyboard.press("Tab");
  assert.equal(await sandbox.script(), `  ${script}`);
  await page.keyboard.press("Escape");
  assert.equal((await tabThrough(2))[0], "CPU output");
  await page.keyboard.press("Enter");
  assert.ok(await page.locator("#cpu-plan .kernel").first().isVisible());
});

test("it fits a phone and a desktop, in light and dark", async (sandbox) => {
  const { page } = sandbox;
  await sandbox.write(`tic; disp(1:40); toc; plot(1:3) % ${"long ".repeat(60)}`);
  await sandbox.run("cpu");
  const box = (selector) => page.locator(selector).boundingBox();
  const [source, results] = [await box(".source"), await box(".results")];
  assert.ok(source.x + source.width <= results.x && source.y === results.y);

  await page.setViewportSize({ width: 320, height: 640 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  assert.ok((await box(".source")).y < (await box(".results")).y);
  for (const selector of ["#run-gpu", "#stop", "#copy-link", "#cpu canvas", "#timings"]) {
    const { x, width } = await box(selector);
    assert.ok(x >= 0 && x + width <= 320, selector);
  }

  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const [ground, ink] = await page.evaluate(() => {
      const { backgroundColor, color } = getComputedStyle(document.body);
      return [backgroundColor, color].map((rgb) => Number(rgb.match(/\d+/)[0]));
    });
    assert.ok((colorScheme === "light" ? ground - ink : ink - ground) > 200, colorScheme);
  }
});

test(
  "it works from a subfolder of a plain host, and after a failed download",
  async (sandbox, { context }) => {
    await context.route("**/sinter.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
    await sandbox.reload();
    await sandbox.shows("#notice", "The engine did not load");
    await sandbox.write("disp(det([2 1; 1 3]))");
    assert.equal(Number(await sandbox.run("cpu")), 5);
  },
  { address: `http://127.0.0.1:${plainHost.address().port}/some/folder/` },
);

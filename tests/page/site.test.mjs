import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PAGE, Player, newContext } from "./harness.mjs";
import { serveSite } from "./site.mjs";

test("hosted, it can be installed, takes a new version, and is played with its server gone", async (t) => {
  const [site, size] = [await serveSite(), [800, 450]];
  const context = await newContext({ size });
  t.after(() => Promise.all([site.stop(), context.close()]));
  await context.addInitScript(() => (navigator.storage.persist = async () => (window.hasAsked = true)));
  const player = new Player(await context.newPage(), size, [site.url]);
  const { page } = player;
  await page.goto(`${site.url}#bloom/1`);
  await player.until({ scene: "play" });
  await player.click("@0,5");
  await player.until({ moves: 1 });
  assert.equal(await page.evaluate(() => window.hasAsked), true);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  site.edit = (text) => text.replace("<title>Knock-On", "<title>Newer").replace('VERSION = "', 'VERSION = "newer');
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
    const isTaken = (names) => names.length === 1 && names[0].includes("newer");
    while (!isTaken(await caches.keys())) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  site.stop();
  await player.reload();
  assert.equal(await page.title(), "Newer");
  await player.until({ moves: 1, busy: false });
  await player.click("@0,5");
  await player.until({ status: "won" });
  assert.deepEqual(player.complaints, []);
});

test("a portal's zip holds the one file as index.html", () => {
  const zip = new URL("knock-on-portal.zip", PAGE).pathname;
  assert.equal(String(execFileSync("unzip", ["-Z1", zip])), "index.html\n");
  assert.ok(execFileSync("unzip", ["-p", zip], { maxBuffer: 1 << 24 }).equals(readFileSync(new URL(PAGE))));
});

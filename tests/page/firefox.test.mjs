// Playwright drives only its own build of Firefox, so the system's is driven by Puppeteer.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { PAGE, onPath } from "./browser.mjs";
import { knockOn } from "./harness.mjs";

test("the page opens in Firefox, and a level is won", async () => {
  const executablePath = onPath("FIREFOX", "firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, headless: false, defaultViewport: { width: 800, height: 450 } });
  try {
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(String(error)));
    const until = (attributes) => page.waitForSelector(`#status${attributes}`, { timeout: 120_000 });
    await page.goto(PAGE);
    await until("[data-scene=title]");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    const [{ x, y }] = knockOn("tour", "--size", "800x450", "open:bloom/1", "settle", "where:@0,5");
    for (const moves of [0, 1]) {
      await until(`[data-moves="${moves}"][data-busy=false]`);
      await page.mouse.click(Math.round(x), Math.round(y));
    }
    await until("[data-status=won]");
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
});

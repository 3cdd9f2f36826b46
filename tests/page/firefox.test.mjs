import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox } from "playwright-core";
import { PAGE, Player, onPath } from "./harness.mjs";

test("the page opens in Firefox, and a level is won", async () => {
  // This channel drives the system's own Firefox.
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: onPath("FIREFOX", "firefox-esr", "firefox"), headless: false });
  try {
    // It can't be told to emulate media features, so Playwright is asked for none.
    const media = { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null };
    const player = new Player(await browser.newPage({ viewport: { width: 800, height: 450 }, ...media }), [800, 450]);
    await player.page.goto(PAGE);
    await player.until({ scene: "title" });
    await player.keys("Enter", "Enter");
    for (const moves of [0, 1]) {
      await player.until({ scene: "play", moves, busy: false });
      await player.click("@0,5", ["open:bloom/1"]);
    }
    await player.until({ status: "won" });
    assert.deepEqual(player.complaints, []);
  } finally {
    await browser.close();
  }
});

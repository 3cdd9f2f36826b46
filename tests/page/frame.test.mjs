// The page in a frame on another site, as a portal shows it. Both sites are served from loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { PAGE, Player, newContext } from "./harness.mjs";

const FRAME = [360, 480];
const OUTSIDE_X = 600;
const LEVEL = ["open:jelly/1"];
const WON = { status: "won", moves: 1 };

/** Serves `html` until the test ends, and gives the port. */
async function serve(t, html) {
  const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  t.after(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/** The frame is at the portal's top left, so a pixel is the same in both. A search box has the keys at first. */
function portalPage(game) {
  return `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <body style="margin: 0"><iframe src="${game}#jelly/1" width="${FRAME[0]}" height="${FRAME[1]}" style="border: 0"></iframe><input>`;
}

function frameTest(name, { portalHost = "localhost", ...options }, play) {
  test(name, async (t) => {
    const game = `http://127.0.0.1:${await serve(t, readFileSync(new URL(PAGE)))}/`;
    const portal = `http://${portalHost}:${await serve(t, portalPage(game))}/`;
    const context = await newContext({ size: [800, 500], ...options });
    t.after(() => context.close());
    const player = new Player(await context.newPage(), FRAME, [game, portal]);
    await player.page.goto(portal);
    [player.game] = player.game.childFrames();
    await player.until({ scene: "play", busy: false });
    await player.page.focus("input");
    await play(player);
    assert.deepEqual(player.complaints, []);
  });
}

for (const [press, options] of [["tap", { touch: true }], ["click", {}]]) {
  frameTest(`in a frame, a ${press} on the board takes the keys from the page outside`, options, async (player) => {
    await player[press]("@2,1", LEVEL);
    await player.keys("p");
    assert.equal(await player.page.inputValue("input"), "");
    await player.until({ scene: "menu" });
  });
}

// Unlike a real mouse, Playwright's is never captured by a frame in another process. So only the ports differ here.
frameTest("a flick is played when it is let go outside the frame, and not before", { portalHost: "127.0.0.1" }, async (player) => {
  const { mouse } = player.page;
  const { x, y } = player.where("@1,2", LEVEL);
  await mouse.move(x, y);
  await mouse.down();
  for (const across of [OUTSIDE_X, x, OUTSIDE_X]) {
    await mouse.move(across, y);
    await player.frames();
  }
  await player.until({ moves: 0 });
  await mouse.up();
  await player.until(WON);
});

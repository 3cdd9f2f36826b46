import assert from "node:assert/strict";
import { playTest } from "./harness.mjs";

// Drawing may be slow here, and the game's clock with it, so these wait on frames and on #status.
const SIZE = { size: [640, 360] };

/** Does `nudge` until #status satisfies `isDone`. */
async function persist(player, isDone, nudge) {
  for (let tries = 0; !isDone(await player.status()); tries++) {
    assert.ok(tries < 400, JSON.stringify(await player.status()));
    await nudge(tries);
  }
}

playTest("room 1 is finished with real keys and a mouse", SIZE, async (player) => {
  const { keyboard, mouse } = player.page;
  await player.click("Molly Cool");
  await player.until({ scene: "select" });
  await player.click("1 ");
  await player.until({ scene: "play", level: 1 });
  // The mote sways, and is out of reach at first, so she swims to and fro and clicks about it.
  const mote = player.where("@0");
  await persist(player, ({ text }) => text.includes("door is open"), async (tries) => {
    const key = tries % 40 < 20 ? "KeyD" : "KeyA";
    await keyboard.down(key);
    await mouse.click(mote.x - 12 * (tries % 3), mote.y);
    await player.frames(2);
    await keyboard.up(key);
  });
  await keyboard.down("KeyD");
  await player.until({ level: 2, status: "playing" });
  await keyboard.up("KeyD");
  await player.keys("Escape");
  await player.until({ scene: "menu" });
});

const POOL = {
  start: [500, 450],
  exit: [1000, 450],
  hollows: [[[500, 450, 300], [900, 450, 300]]],
  motes: [{ at: [712, 450], charge: 1, tether: [712, 150] }, { at: [288, 450], charge: -1, tether: [288, 200] }],
};

playTest("a pad rumbles harder and harder through a wrestle", SIZE, async (player) => {
  await player.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "pool.json"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, JSON.stringify(POOL));
  await player.until({ scene: "play", game: "molly" });
  // The stick takes the reticle to the end of her reach, where one mote is, and then to the other.
  await player.setPad({ axes: [0, 0, 1, 0] });
  await persist(player, ({ moves }) => moves === "1", () => player.pad("A"));
  await player.setPad({ axes: [0, 0, -1, 0] });
  await player.page.waitForFunction(() => window.rumbles.some((effect) => effect.strongMagnitude > 0));
  await player.setPad({ axes: [0, 0, 1, 0] });
  await player.until({ text: "Snap" });
  const strengths = await player.page.evaluate(() => window.rumbles.map((effect) => Math.max(effect.strongMagnitude, effect.weakMagnitude)));
  const rising = strengths.slice(0, strengths.indexOf(Math.max(...strengths)));
  assert.ok(new Set(rising).size >= 3 && rising[0] < rising.at(-1), String(strengths));
});

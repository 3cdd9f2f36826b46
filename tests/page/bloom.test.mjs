import assert from "node:assert/strict";
import { PHONE, playTest } from "./harness.mjs";

const WON = { scene: "play", game: "bloom", level: 1, status: "won", moves: 2 };

for (const [verb, options] of [["click", {}], ["tap", PHONE]]) {
  playTest(`level 1 is won from the title by ${verb}s alone`, options, async (player) => {
    await player[verb]("Signal Bloom");
    await player.until({ scene: "select" });
    await player[verb]("1 ");
    for (const moves of [0, 1]) {
      await player.until({ scene: "play", moves, busy: false });
      await player[verb]("@0,5");
    }
    await player.until(WON);
  });
}

playTest("level 1 is won from the title by a pad alone", {}, async (player) => {
  await player.pad("A", "A", "Left", "Left", "Down", "Down", "Down", "A");
  await player.until({ moves: 1, busy: false });
  await player.pad("A");
  await player.until(WON);
  await player.pad("A");
  await player.until({ level: 2, status: "playing" });
});

playTest("level 1 is won from the title by keys, on the text of #status alone", {}, async (player) => {
  const place = (words) => words.match(/column (\d), row (\d)/i).slice(1).map(Number);
  assert.match(await player.ask("Enter"), /Signal Bloom.*First Light/);
  let [column, row] = place(await player.ask("Enter"));
  assert.match(await player.ask("i"), /Row 6: 2 of 4/);
  for (const moves of [1, 2]) {
    const [wantedColumn, wantedRow] = place(await player.askForMove());
    while (column !== wantedColumn) [column, row] = place(await player.ask(column < wantedColumn ? "ArrowRight" : "ArrowLeft"));
    while (row !== wantedRow) [column, row] = place(await player.ask(row < wantedRow ? "ArrowDown" : "ArrowUp"));
    assert.match(await player.ask("Enter"), /Moves left/);
    await player.until({ moves, busy: false });
  }
  await player.until({ ...WON, text: "You won" });
});

playTest("progress and an unfinished position survive a reload", { address: "bloom/1" }, async (player) => {
  await player.click("@0,5");
  await player.until({ moves: 1 });
  await player.reload();
  await player.until({ level: 1, moves: 1 });
  await player.click("@0,5");
  await player.until(WON);
  await player.keys("Escape");
  await player.until({ scene: "select" });
  await player.reload();
  await player.keys("Enter");
  await player.until({ scene: "play", level: 2 });
});

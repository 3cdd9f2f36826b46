// The workshop's live solver and the generators, in the desktop program with no window.

import { execFileSync } from "node:child_process";
import { BUSIEST, GAME, GRADES, PUZZLES, largestDraft, percentile, report } from "./common.mjs";

const run = (...words) => execFileSync(GAME, words, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim().split("\n");
const tour = (steps) => run("tour", ...steps).map((line) => JSON.parse(line));

/** Each shipped level has an obstacle put on one cell, and then taken back. Frames are the same on the page. */
function verdicts() {
  for (const [game, brush] of Object.entries({ bloom: 3, jelly: 2, frost: 2, beams: 5 })) {
    const edit = (link, nth) => [
      `open:${link.replace("/play/", "/edit/")}`, `key:${brush}`, "settle",
      ...[`click:@${nth % 3},${(nth >> 1) % 3}`, "key:u"].flatMap((step) => ["time", step, "settle", "times"]),
    ];
    const frames = run("link", game).flatMap((link, nth) => tour(edit(link, nth))).map(({ frames }) => frames);
    report(`${game}: frames to a verdict, 90% of ${frames.length} (most ${percentile(frames, 1)})`, percentile(frames, 0.9), "", 30);
  }
}

function timeFrames(what, address, steps, usual) {
  const [{ p99, worst }] = tour([`open:${address}`, "wait:0.5", "time", ...steps, "times"]);
  report(`desktop: ${what}, 99% of frames`, p99, " ms", usual);
  report(`desktop: ${what}, worst frame`, worst, " ms", 16);
}

function framesWithWork() {
  for (const game of PUZZLES) {
    timeFrames(`${game}'s largest draft`, largestDraft(game), ["key:2", "click:@1,1", "wait:3", "key:u", "wait:3"], 2);
    // A screen that only waits for its work gives that several slices, and must only keep the frame rate.
    const busiest = run("link", game, String(BUSIEST[game]))[0].replace("/play/", "/edit/");
    timeFrames(`Make It Harder on ${game} ${BUSIEST[game]}`, busiest, ["settle", "key:h", "settle", "click:Make", "wait:3"]);
  }
}

/** The whole process, once for each seed. */
function generators() {
  for (const game of PUZZLES) {
    for (const grade of GRADES) {
      const times = Array.from({ length: 21 }, (_, seed) => {
        const began = performance.now();
        run("generate", game, "--seed", String(seed), "--grade", grade);
        return performance.now() - began;
      });
      report(`${game} ${grade}: one puzzle, median (slowest ${percentile(times, 1).toFixed(0)} ms)`, percentile(times, 0.5), " ms", 1000);
    }
  }
}

verdicts();
framesWithWork();
generators();

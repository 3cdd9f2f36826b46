import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";

export { setTimeout as sleep } from "node:timers/promises";

/** The busiest of each game's last levels. */
export const BUSIEST = { bloom: 18, jelly: 75, molly: 9, frost: 199, beams: 60 };

export const GAME = "target/release/knock-on";
export const PUZZLES = ["bloom", "jelly", "frost", "beams"];
export const GRADES = ["easy", "medium", "hard"];

/** The address of a draft of the level with the longest code among a game's worst. */
export function largestDraft(game) {
  const links = execFileSync(GAME, ["link", game, `tests/cases/${game}-worst.json`], { encoding: "utf8" }).split("\n");
  return links.toSorted((a, b) => b.length - a.length)[0].replace("/play/", "/edit/");
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** Prints one figure beside the most that it may be. */
export function report(what, value, unit, most) {
  const target = most === undefined ? "" : `target ${most}${unit}   ${value <= most ? "ok" : "OVER"}`;
  console.log(`${what.padEnd(62)} ${`${value.toFixed(value < 100 ? 2 : 0)}${unit}`.padStart(10)}   ${target}`);
}

const stat = (pid) => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");

/** A process and all that it has started. */
function family(root) {
  const parents = readdirSync("/proc").filter(Number).flatMap((pid) => {
    try {
      return [[Number(pid), Number(stat(pid)[1])]];
    } catch {
      return [];
    }
  });
  const descend = (pid) => [pid, ...parents.filter(([, parent]) => parent === pid).flatMap(([child]) => descend(child))];
  return descend(root);
}

/** The processor time so far of a process and its descendants, in hundredths of a second. */
export function processorTime(root) {
  return family(root).map(stat).reduce((sum, fields) => sum + Number(fields[11]) + Number(fields[12]), 0);
}

/** The memory of a process's descendants, in megabytes. What they share is counted once. */
export function memoryBelow(root) {
  const share = (pid) => Number(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8").match(/Pss:\s*(\d+)/)?.[1] ?? 0);
  return family(root).slice(1).reduce((sum, pid) => sum + share(pid), 0) / 1024;
}

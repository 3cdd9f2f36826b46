// Finding the page, and the system's browsers.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../dist/knock-on.html", import.meta.url).href;

/** The program that an environment variable names, or else the first of `names` on the PATH. */
export function onPath(variable, ...names) {
  const search = names.map((name) => `command -v ${name}`).join(" || ");
  return process.env[variable] ?? execFileSync("sh", ["-c", search], { encoding: "utf8" }).trim();
}

export function launchChromium() {
  return chromium.launch({
    executablePath: onPath("CHROMIUM", "chromium", "chromium-browser"),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update", "--disable-quic"],
  });
}

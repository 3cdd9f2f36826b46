// Safari's engine, by way of the system's WebKitWebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { onPath } from "./browser.mjs";
import { knockOn } from "./harness.mjs";
import { serveSite } from "./site.mjs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function until(what, isSo) {
  for (let tries = 0; tries < 900; tries++) {
    if (await isSo().catch(() => false)) return;
    await sleep(100);
  }
  assert.fail(`${what} never came`);
}

test("in WebKit a level is won, it is there after a reload, and import opens its picker", async (t) => {
  const [site, port] = [await serveSite(), await freePort()];
  t.after(site.stop);
  // Its sandbox needs namespaces, which a container may lack.
  const env = { ...process.env, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1", NO_AT_BRIDGE: "1" };
  const driver = spawn(onPath("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" });
  async function call(path, body, method = body ? "POST" : "GET") {
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  let session;
  try {
    await until("the driver", () => call("status"));
    session = `session/${(await call("session", { capabilities: {} })).sessionId}`;
    const run = (script) => call(`${session}/execute/sync`, { script, args: [] });
    const status = (attributes) => until(attributes, () => run(`return document.querySelector('#status${attributes}') !== null`));
    async function click(...steps) {
      const size = await run("return `${innerWidth}x${innerHeight}`");
      const [{ x, y }] = knockOn("tour", "--size", size, ...steps);
      const actions = [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      await call(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    }

    await call(`${session}/url`, { url: `${site.url}#bloom/1` });
    for (const moves of [0, 1]) {
      await status(`[data-moves="${moves}"][data-busy=false]`);
      await click("open:bloom/1", "settle", "where:@0,5");
    }
    await status("[data-status=won]");

    await call(`${session}/refresh`, {});
    await status("[data-scene=play]");
    assert.equal(await run("return JSON.parse(localStorage.getItem('knock-on')).games.bloom.results['bloom-01'].stars"), 3);

    await run("location.hash = ''");
    await status("[data-scene=title]");
    await sleep(1000);
    await call(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value: "p" })) }] });
    await status("[data-scene=menu]");
    // With no file to give, the driver cancels a picker as soon as it opens.
    await run(`const picker = document.getElementById("picker");
      addEventListener("mouseup", () => (window.inGesture = true), true);
      addEventListener("mouseup", () => (window.inGesture = false));
      picker.addEventListener("click", () => (window.opened = [window.inGesture]));
      picker.addEventListener("cancel", () => window.opened.push("cancelled"));`);
    await sleep(1000);
    await click("key:p", "settle", "where:Import");
    await until("the picker", () => run("return window.opened?.length === 2"));
    assert.deepEqual(await run("return window.opened"), [true, "cancelled"]);
  } finally {
    if (session) await call(session, undefined, "DELETE").catch(() => {});
    driver.kill();
  }
});

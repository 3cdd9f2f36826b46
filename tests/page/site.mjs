// Serves dist/site from a folder of a host on this machine.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const TYPES = { html: "text/html", js: "text/javascript", png: "image/png", webmanifest: "application/manifest+json" };

/** Its `edit` may be replaced, to serve another version of a text file. */
export async function serveSite() {
  const site = { edit: (text) => text };
  const server = createServer(async (request, response) => {
    const name = request.url.replace("/games/", "") || "index.html";
    const kind = name.split(".").at(-1);
    const bytes = await readFile(new URL(`../../dist/site/${name}`, import.meta.url)).catch(() => null);
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[kind] ?? "text/plain" });
    response.end(bytes && kind !== "png" ? site.edit(String(bytes)) : bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}/games/`;
  site.stop = () => server.close().closeAllConnections();
  return site;
}

import { extname } from "node:path";
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { FastifyReply } from "fastify";

const CHUNK = 1 << 16;

export const MEDIA_TYPES: Record<string, string | undefined> = {
  ".css": "text/css; charset=utf-8",
  ".csv": "text/csv; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** Sends a file to be saved. A long one is streamed, and other requests are answered meanwhile. */
export function download(reply: FastifyReply, name: string, lines: Iterable<string>): FastifyReply {
  async function* chunks() {
    let chunk = "";
    for (const line of lines) {
      chunk += line;
      if (chunk.length < CHUNK) continue;
      yield chunk;
      chunk = "";
      await setImmediate();
    }
    yield chunk;
  }
  const plain = name.replace(/[^\w.-]/g, "_");
  const encoded = encodeURIComponent(name).replace(/['()*]/g, "_");
  return reply
    .type(MEDIA_TYPES[extname(name)] ?? "text/plain; charset=utf-8")
    .header(
      "content-disposition",
      `attachment; filename="${plain}"${plain === name ? "" : `; filename*=UTF-8''${encoded}`}`,
    )
    .send(Readable.from(chunks()));
}

import { Session } from "node:inspector/promises";

const COLLECT_AFTER_BYTES = 16 * 2 ** 20;

// The session is within this thread: it opens no port.
const session = new Session();
session.connect();
let bytesSince = 0;

/**
 * Collects this thread's garbage after each so many bytes of requests. Left alone, V8 lets a busy worker grow for minutes
 * before its first full collection, which a container's memory limit cannot tell from a leak.
 */
export async function collectGarbageAfter(bytes: number): Promise<void> {
  bytesSince += bytes;
  if (bytesSince < COLLECT_AFTER_BYTES) return;
  bytesSince = 0;
  await session.post("HeapProfiler.collectGarbage");
}

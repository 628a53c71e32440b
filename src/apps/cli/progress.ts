/** Shows how far a run is: a bar on a terminal, an occasional line in a log. A short run shows nothing. */
import type { SingleBar } from "cli-progress";
import type { Progress } from "../../run/run.js";

const BAR_AFTER_MS = 500;
const LINE_EVERY_MS = 30_000;

export function showProgress(): { update(progress: Progress): void; stop(): void } {
  const { isTTY } = process.stderr;
  let due = performance.now() + (isTTY ? BAR_AFTER_MS : LINE_EVERY_MS);
  let bar: SingleBar | undefined;
  let stopped = false;

  async function startBar({ records, bytes, totalBytes }: Progress) {
    const { default: library } = await import("cli-progress");
    if (stopped) return;
    // Bytes done are not known inside a pipe or an archive.
    const format =
      totalBytes > 0 && bytes > 0 ? "{bar} {percentage}%  {records} notes  {eta_formatted} left" : "{records} notes";
    bar = new library.SingleBar(
      { format, clearOnComplete: true, linewrap: true, etaBuffer: 200, barsize: 30 },
      library.Presets.shades_classic,
    );
    bar.start(totalBytes || 1, bytes, { records });
  }

  return {
    update(progress) {
      const { records, bytes, totalBytes } = progress;
      bar?.update(bytes, { records });
      if (performance.now() < due) return;
      due = isTTY ? Number.POSITIVE_INFINITY : performance.now() + LINE_EVERY_MS;
      if (isTTY) void startBar(progress);
      else
        console.error(
          `${records} notes${totalBytes > 0 && bytes > 0 ? ` (${Math.floor((100 * bytes) / totalBytes)}%)` : ""}`,
        );
    },
    stop() {
      stopped = true;
      bar?.stop();
    },
  };
}

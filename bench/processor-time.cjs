// Preloaded into a measured process: writes the processor time of all its threads, in microseconds, to descriptor 4.
if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => {
    const { user, system } = process.cpuUsage();
    require("node:fs").writeSync(4, String(user + system));
  });
}

import { availableParallelism } from "node:os";
import type { Command } from "commander";
import type { ReadOptions } from "../../../io/read/types.js";
import { addPacksFlag, addPhenotypesFlag, commaList, dateOrder, wholeNumber } from "../flags.js";

interface Flags {
  port: number;
  host: string;
  allowHost?: string[];
  tasks?: string[];
  phenotypes?: string[];
  packs?: string[];
  dateOrder?: ReadOptions["dateOrder"];
  markup?: boolean;
  workers?: number;
  maxBody: number;
  maxNotes: number;
  maxWaiting: number;
}

export function define(command: Command): void {
  addPacksFlag(addPhenotypesFlag(command))
    .option("--port <n>", "the port to listen on; 0 takes any free one", wholeNumber(0, 65535), 8080)
    .option("--host <address>", "the address to listen on; any but loopback needs a token", "127.0.0.1")
    .option("--allow-host <a,b>", "other names that clients may call this server by", commaList)
    .option("--tasks <a,b>", "run only these tasks", commaList)
    .option("--date-order <order>", "how to read a date such as 01/02/2024: mdy or dmy", dateOrder)
    .option("--markup", "read any text with a tag in it as HTML")
    .option("--no-markup", "take the text as it is, even if it is RTF or HTML")
    .option("--workers <n>", "threads to use (default: one per core, up to 8)", wholeNumber(1, 256))
    .option("--max-body <mb>", "the largest request, in MB", wholeNumber(1, 256), 32)
    .option("--max-notes <n>", "the most notes in one request", wholeNumber(1), 10_000)
    .option("--max-waiting <n>", "the most requests in hand at once", wholeNumber(1), 128)
    .addHelpText("after", "\nSet CHARTSIFT_TOKEN to choose the token, or to require one on loopback too.")
    .action(serve);
}

async function serve({ host, port, allowHost = [], tasks, dateOrder, ...flags }: Flags): Promise<void> {
  const { loadKnowledge, packsNamed } = await import("../../../run/knowledge.js");
  const { createApi } = await import("../../api/app.js");
  const { accessFor } = await import("../../api/access.js");
  const { closeOnSignal, listen } = await import("../../http/http.js");

  const chosen = process.env.CHARTSIFT_TOKEN || undefined;
  const access = accessFor(host, allowHost, chosen);
  const app = createApi({
    ...access,
    knowledge: await loadKnowledge(flags.phenotypes, flags.packs),
    packs: packsNamed(flags.packs),
    tasks,
    dateOrder,
    markup: flags.markup,
    workers: flags.workers ?? Math.min(availableParallelism(), 8),
    limits: { bodyBytes: flags.maxBody * 2 ** 20, notes: flags.maxNotes, waiting: flags.maxWaiting },
  });
  const address = await listen(app, host, port);
  const closed = closeOnSignal(app);
  if (access.token !== chosen) console.error(`Each request needs the header  Authorization: Bearer ${access.token}`);
  console.error("POST notes to /v1/classify; /openapi.json describes the rest. Ctrl-C stops the server.");
  console.log(address);
  await closed;
}

import type { ComponentChildren } from "preact";
import type { List } from "../../src/apps/review/types.js";
import { count, whole } from "../../src/evaluate/format.js";
import { useLoad } from "../lib/api.js";
import { link, without } from "../lib/route.js";
import { Filters } from "./filters.js";
import { Empty, Loaded } from "./states.js";

interface Props<Row> {
  unit: "note" | "patient";
  /** How many there are without a filter. */
  all: number;
  query: URLSearchParams;
  /** The head of each column before Labels and Confidence. */
  heads: ComponentChildren;
  row(row: Row, filters: string[][]): ComponentChildren;
}

/** The frame of the lists of notes and of patients. */
export function ListPage<Row>({ unit, all, query, heads, row }: Props<Row>) {
  const path = `${unit}s`;
  const load = useLoad<List<Row>>(`${path}?${query}`);
  const filters = without(query, "page");
  const table = ({ rows, total, pageSize }: List<Row>) => (
    <>
      <table class="rows note-list">
        <thead>
          <tr>
            {heads}
            <th>Labels</th>
            <th class="number" title="Of the least certain label: among those filtered on, or else among all">
              Confidence
            </th>
          </tr>
        </thead>
        <tbody>{rows.map((one) => row(one, filters))}</tbody>
      </table>
      <Pager
        page={Number(query.get("page") ?? 1)}
        pages={Math.ceil(total / pageSize)}
        to={(page) => link(path, [...filters, ["page", `${page}`]])}
      />
    </>
  );
  const none = (
    <Empty title={`No ${unit} matches`}>
      <a href={link(path)}>Clear the filters</a>
    </Empty>
  );
  return (
    <div class="page">
      <header class="page-head">
        <h1 class="capital">{path}</h1>
        <p class="muted" role="status">
          {load.data && `${whole(load.data.total)} of ${count(all, unit)}`}
        </p>
      </header>
      <Filters path={path} query={query} />
      {load.data && load.data.inAnyCase > load.data.total && (
        <p class="muted">
          {load.data.abbreviations.join(", ")}: matched in capitals only.{" "}
          <a href={link(path, [...without(query, "q", "page"), ["q", query.get("q")?.toLowerCase() ?? ""]])}>
            Show {whole(load.data.inAnyCase - load.data.total)} more in any letter case
          </a>
        </p>
      )}
      <div class="card" aria-busy={load.loading}>
        <Loaded load={load}>{(list) => (list.rows.length > 0 ? table(list) : none)}</Loaded>
      </div>
    </div>
  );
}

function Pager({ page, pages, to }: { page: number; pages: number; to(page: number): string }) {
  if (pages < 2) return null;
  return (
    <nav class="pager" aria-label="Pages">
      {page > 1 && <a href={to(page - 1)}>← Previous</a>}
      <span class="muted">
        Page {whole(page)} of {whole(pages)}
      </span>
      {page < pages && <a href={to(page + 1)}>Next →</a>}
    </nav>
  );
}

/** Parquet, with the columns of the CSV output. It is written a row group at a time. */
import { ByteWriter, ParquetWriter, schemaFromColumnData } from "hyparquet-writer";
import { flatColumns } from "./flat.js";
import type { FileWriter, WriteContext } from "./types.js";

const GROUP_ROWS = 20_000;
/** With `--include-text`, a group fills by size first. */
const GROUP_TEXT_LENGTH = 32 * 2 ** 20;

export function createWriter(context: WriteContext): FileWriter {
  const columns = flatColumns(context);
  const emptyGroup = () =>
    columns.map(({ name, type }) => ({
      name,
      type: type === "number" ? ("DOUBLE" as const) : ("STRING" as const),
      data: [] as (string | number | null)[],
    }));
  return {
    async *file(outcomes) {
      let group = emptyGroup();
      let textLength = 0;
      const writer = new ByteWriter();
      const parquet = new ParquetWriter({ writer, schema: schemaFromColumnData({ columnData: group }) });
      /** The writer's `offset` goes on counting from the start of the file. */
      const drain = () => {
        const bytes = writer.getBytes().slice();
        writer.index = 0;
        return bytes;
      };
      for await (const outcome of outcomes) {
        for (const [index, column] of columns.entries()) group[index].data.push(column.cell(outcome) ?? null);
        textLength += outcome.text.length;
        if (group[0].data.length < GROUP_ROWS && textLength < GROUP_TEXT_LENGTH) continue;
        await parquet.write({ columnData: group, rowGroupSize: GROUP_ROWS });
        yield drain();
        group = emptyGroup();
        textLength = 0;
      }
      await parquet.write({ columnData: group, rowGroupSize: GROUP_ROWS });
      await parquet.finish();
      yield drain();
    },
  };
}

/** The files that a run keeps beside its output. */
export function sideFilesOf(output: string) {
  return {
    /** The output until it is complete. */
    partial: `${output}.partial`,
    /** How much of the partial output is safely on disk. */
    checkpoint: `${output}.checkpoint`,
    record: `${output}.run.json`,
  };
}

export const SIDE_FILE = /\.(partial|checkpoint|run\.json)$/;

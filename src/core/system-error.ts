/** The operating system's words for a failed call, such as "no space left on device". Undefined for other errors. */
export function systemReason(error: unknown): string | undefined {
  if (isOutOfMemory(error)) return OUT_OF_MEMORY;
  if (!(error instanceof Error && "syscall" in error)) return undefined;
  return /^[A-Z\d]+: ([^,]+)/.exec(error.message)?.[1] ?? error.message;
}

export const OUT_OF_MEMORY =
  "there is not enough memory; use fewer --workers, or raise the limit (ulimit -v, or --max-old-space-size in NODE_OPTIONS)";

/** A thread's heap is full, or the system has refused a buffer or a WebAssembly module its memory. */
export function isOutOfMemory(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = "" } = error as { code?: string };
  if (["ERR_WORKER_OUT_OF_MEMORY", "ERR_MEMORY_ALLOCATION_FAILED", "Z_MEM_ERROR"].includes(code)) return true;
  return error instanceof RangeError && /out of memory|allocation failed|could not allocate/i.test(error.message);
}

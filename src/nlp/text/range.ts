/** A run of tokens: `from` up to, but not including, `to`. */
export interface Range {
  from: number;
  to: number;
}

/** In ranges that are in order, the index of the first that starts at or after `token`. */
export function firstFrom(ranges: readonly Range[], token: number): number {
  let low = 0;
  for (let high = ranges.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (ranges[middle].from < token) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** In ranges that are in order and apart, the one that holds `token`. */
export function rangeAt<T extends Range>(ranges: readonly T[], token: number): T | undefined {
  const next = firstFrom(ranges, token + 1);
  return next > 0 && token < ranges[next - 1].to ? ranges[next - 1] : undefined;
}

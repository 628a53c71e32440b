import { hostname, networkInterfaces } from "node:os";
import { type GuardOptions, isLoopback, newToken } from "../http/guard.js";

/** Who may call a server that listens on `host`. Off loopback it always needs a token, and answers to the machine's own names. */
export function accessFor(host: string, otherNames: readonly string[], token?: string): GuardOptions {
  if (isLoopback(host)) return { hosts: otherNames, token };
  const addresses = Object.values(networkInterfaces()).flatMap((list = []) => list.map(({ address }) => address));
  return { hosts: [host, hostname(), ...addresses, ...otherNames], token: token ?? newToken() };
}

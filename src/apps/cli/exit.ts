/** Exit statuses. A command throws for `failed` and `usage`, and sets `process.exitCode` for `someUnread`. */
export const EXIT = { done: 0, failed: 1, usage: 2, someUnread: 3 } as const;

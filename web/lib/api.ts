import { useContext, useEffect, useState } from "preact/hooks";
import { SessionContext } from "./session.js";

// The token stays in the link rather than in a cookie, which the browser would send to every port of this machine.
const TOKEN = new URLSearchParams(location.search).get("token") ?? "";

/** A blind study records which answers a reviewer was shown. */
const signedIn = () => new URLSearchParams({ reviewer: sessionStorage.getItem("reviewer") ?? "" }).toString();

/** GET, or POST when there is a body. Rejects with a message that can be shown. */
export async function api<T>(path: string, body?: object): Promise<T> {
  const response = await fetch(`/api/${path}`, {
    method: body ? "POST" : "GET",
    headers: {
      authorization: `Bearer ${TOKEN}`,
      "x-signed-in": signedIn(),
      ...(body && { "content-type": body instanceof Blob ? "application/octet-stream" : "application/json" }),
    },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
  }).catch(() => {
    throw new Error(
      "chartsift is not answering. If it has stopped, start it again. Then open the new link that it printed.",
    );
  });
  if (response.status === 401) {
    throw new Error(
      "This link is out of date, as each start of chartsift makes one. Open the new link that it printed.",
    );
  }
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer as T;
}

/** Sends files for the server to read, and gives the number by which it knows them. */
export async function upload(files: readonly File[], onSent: (files: number) => void = () => {}): Promise<number> {
  const { upload } = await api<{ upload: number }>("uploads", {});
  for (const [at, file] of files.entries()) {
    onSent(at);
    await api(`uploads/${upload}?${new URLSearchParams({ name: file.name })}`, file);
  }
  return upload;
}

export function downloadLink(path: string): string {
  return `/api/${path}?token=${encodeURIComponent(TOKEN)}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export interface Load<T> {
  /** The last answer, which stays while the next one loads. */
  data?: T;
  error?: string;
  loading: boolean;
  reload(): void;
}

/** Asks again whenever the path, body or labels change, after `delay` ms of quiet. An answer that comes too late is dropped. */
export function useLoad<T>(path: string, body?: object, delay = 0): Load<T> {
  const [attempt, setAttempt] = useState(0);
  const request = JSON.stringify([path, body, attempt, useContext(SessionContext)?.project.edition]);
  const [answer, setAnswer] = useState<{ request?: string; data?: T; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      api<T>(path, body).then(
        (data) => wanted && setAnswer({ request, data }),
        (error) => wanted && setAnswer({ request, error: messageOf(error) }),
      );
    }, delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [request]);
  return { ...answer, loading: answer.request !== request, reload: () => setAttempt((count) => count + 1) };
}

/** Runs what a button does, and holds whether it is still running and why it failed. */
export function useAction(): { busy: boolean; error?: string; run(action: () => Promise<void>): void } {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  const run = (action: () => Promise<void>) => {
    setState({ busy: true });
    action().then(
      () => setState({ busy: false }),
      (error) => setState({ busy: false, error: messageOf(error) }),
    );
  };
  return { ...state, run };
}

/** Keeps the reader's place: how far each page of the history was scrolled, and which row was opened last. */

const SAVE_AFTER_MS = 100;

/** Scrolls to where this page should be, and says whether it got there. It waits for a list that is still loading. */
let arrive: (() => boolean) | undefined;
let timer: number | undefined;

const pathOf = (url: string) => new URL(url).hash.replace(/^#\/?/, "").split("?")[0];

function save(): void {
  if (!arrive) history.replaceState({ scroll: scrollY }, "");
}

function tryArriving(): void {
  if (arrive?.()) arrive = undefined;
}

function enter(from?: string): void {
  clearTimeout(timer);
  const path = pathOf(location.href);
  if (path.includes("/")) sessionStorage.setItem(`opened ${path.split("/")[0]}`, path);
  const scroll: number | undefined = history.state?.scroll;
  arrive = undefined;
  if (scroll) {
    arrive = () => {
      scrollTo(0, scroll);
      return Math.abs(scrollY - scroll) < 2;
    };
  } else if (scroll === undefined && from?.startsWith(`${path}/`)) {
    arrive = () => {
      const row = document.querySelector("tr.opened");
      row?.scrollIntoView({ block: "center" });
      return row !== null;
    };
  }
  scrollTo(0, 0);
  tryArriving();
}

export function keepPlace(): void {
  history.scrollRestoration = "manual";
  enter();
  new ResizeObserver(tryArriving).observe(document.body);
  addEventListener("hashchange", ({ oldURL }) => enter(pathOf(oldURL)));
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = window.setTimeout(save, SAVE_AFTER_MS);
  });
  for (const touch of ["wheel", "keydown", "pointerdown"]) {
    addEventListener(touch, () => {
      arrive = undefined;
    });
  }
  addEventListener("click", save, true);
  addEventListener("beforeunload", save);
}

/** The class of a list's row that leads to `path`. */
export function openedClass(path: string): string | undefined {
  return sessionStorage.getItem(`opened ${path.split("/")[0]}`) === path ? "opened" : undefined;
}

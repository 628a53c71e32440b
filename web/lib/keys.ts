import { useLayoutEffect } from "preact/hooks";

/** Runs a command, named by its key in lower case, or else `otherwise`. The browser keeps its own shortcuts but Undo. */
export function useKeys(commands: Record<string, () => void>, otherwise?: (key: string) => void): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      // A key that is held down must not label notes that no one has read, nor press the button that has the focus.
      if (event.repeat && key === "enter") event.preventDefault();
      const isUndo = key === "z" && !event.shiftKey;
      if (event.repeat || event.altKey || ((event.ctrlKey || event.metaKey) && !isUndo)) return;
      if (Object.hasOwn(commands, key)) {
        event.preventDefault();
        commands[key]();
      } else otherwise?.(key);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

/** A step of a duel between people, as the notice stream tells of it. */
export interface Change {
  readonly match: string;
  readonly version: number;
}

const watchers = new Set<(change: Change) => void>();

/** These come at every move, so they go only to what shows them, and not to the whole session. */
export function watchChanges(watcher: (change: Change) => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

export function tellChange(change: Change): void {
  for (const watcher of watchers) watcher(change);
}

type Shelf = 'localStorage' | 'sessionStorage';

/** A browser may forbid storage, or have it full. The page then works all the same, and forgets on a reload. */
export function recall<T>(shelf: Shelf, name: string): T | undefined {
  try {
    return (JSON.parse(window[shelf].getItem(`fragua.${name}`) ?? 'null') as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(shelf: Shelf, name: string, value: unknown): void {
  try {
    // Removed first, so that a value that does not fit leaves no older one to be taken for it.
    window[shelf].removeItem(`fragua.${name}`);
    if (value !== undefined) window[shelf].setItem(`fragua.${name}`, JSON.stringify(value));
  } catch {
    return;
  }
}

/** Forgets what this browser keeps under a name that ends so, such as all of one player's. */
export function forgetAllOf(ending: string): void {
  try {
    for (const name of Object.keys(localStorage)) if (name.endsWith(`.${ending}`)) localStorage.removeItem(name);
  } catch {
    return;
  }
}

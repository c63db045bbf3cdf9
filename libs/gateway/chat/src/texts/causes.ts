/** Why goods moved, in words. A service that is newer than the gateway may give a cause that has none yet. */
export function causeText(causes: Readonly<Record<string, string>>, cause: string): string {
  return (Object.hasOwn(causes, cause) && causes[cause]) || cause;
}

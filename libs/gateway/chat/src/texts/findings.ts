const SHOWN = 10;

/** The first few faults of a file or an input, a line each. */
export function findingLines(findings: readonly { path: string; message: string }[]): string[] {
  const shown = findings.slice(0, SHOWN).map(({ path, message }) => (path ? `• ${path}: ${message}` : `• ${message}`));
  return findings.length > SHOWN ? [...shown, `… (+${findings.length - SHOWN})`] : shown;
}

/** Something could not start, for a reason the operator can mend. The message is one line, shown without a stack. */
export class StartError extends Error {
  override readonly name = 'StartError';
}

/** The code of a system error, such as `EACCES`. */
export function systemCode(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}

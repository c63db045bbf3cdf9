import { StartError, systemCode } from '@fragua/servers';

export { StartError, systemCode };

/** Something that we depend on is not answering. Never stored: the same command may be sent again. */
export class Outage extends Error {
  /** @param mayHaveActed false only when the request is known not to have reached anyone */
  constructor(
    message: string,
    readonly mayHaveActed: boolean = true,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = 'Outage';
  }
}

/** Another replica, or an earlier try, has moved a reader's position. Nothing was written. */
export class Overtaken extends Error {
  override readonly name = 'Overtaken';
}

export function messageOf(error: unknown): string {
  const message =
    typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
  return message.split('\n')[0] || (systemCode(error) ?? 'unknown error');
}

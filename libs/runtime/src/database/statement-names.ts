/** Far more than the code has. It bounds what a text that is put together at run time could pile up in the server. */
const MAX_NAMES = 500;

/** Names the statements that are worth preparing, so that a connection parses and plans each only once. */
export class StatementNames {
  private readonly names = new Map<string, string>();

  of(text: string, values: readonly unknown[]): string | undefined {
    if (values.length === 0) return undefined;
    if (!this.names.has(text) && this.names.size < MAX_NAMES) this.names.set(text, `fragua_${this.names.size}`);
    return this.names.get(text);
  }
}

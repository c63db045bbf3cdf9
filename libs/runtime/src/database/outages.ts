import { messageOf, Outage, systemCode } from '../failure';

/** A unique violation or a deadlock: another replica got in between a check and an insert. */
const RACES = new Set(['23505', '40P01']);
/** Postgres error classes that blame the statement or its data, not the server. */
const OUR_FAULT = /^(2[123]|42|54|P0)[0-9A-Z]{3}$/;

export function isRace(error: unknown): boolean {
  return RACES.has(systemCode(error) ?? '');
}

/** Turns every failure of a statement that is not its own fault into an `Outage`. */
export async function orOutage<T>(result: Promise<T>): Promise<T> {
  try {
    return await result;
  } catch (error) {
    if (error instanceof Outage || isRace(error) || OUR_FAULT.test(systemCode(error) ?? '')) throw error;
    throw new Outage(`the database is not answering: ${messageOf(error)}`);
  }
}

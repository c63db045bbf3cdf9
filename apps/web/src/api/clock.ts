/** A `Date` header names a whole second, and takes a while to come. */
const HALF_A_SECOND = 500;
const TOLERANCE_MS = 1500;

let ahead = 0;

/** The time by the server's clock, against which all its deadlines run. This device's may be minutes off. */
export function serverNow(): number {
  return Date.now() + ahead;
}

export function setClockBy({ headers }: Response): void {
  const measured = Date.parse(headers.get('date') ?? '') + HALF_A_SECOND - Date.now();
  if (Math.abs(measured - ahead) > TOLERANCE_MS) ahead = measured;
}

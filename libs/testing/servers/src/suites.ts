import { provider, type Provider } from './provider';

/** The part of Jest that declares suites. */
export interface Suites {
  run(name: string, body: () => void): void;
  skip(name: string, body: () => void): void;
  fail(name: string, message: string): void;
}

const jestSuites: Suites = {
  run: (name, body) => describe(name, body),
  skip(name, body) {
    // Jest prints the names of skipped suites only when verbose.
    process.stderr.write(`SKIPPED ${name}\n`);
    describe.skip(name, body);
  },
  fail: (name, message) => describe(name, () => it('has its servers', () => Promise.reject(new Error(message)))),
};

export function declareSuite(
  name: string,
  body: () => void,
  from: Provider,
  ci: string | undefined,
  suites: Suites = jestSuites,
): void {
  if (from.kind !== 'none') suites.run(name, body);
  else if (ci === 'true' || ci === '1') suites.fail(name, `Under CI this suite may not be skipped. ${from.reason}`);
  else suites.skip(`${name} (${from.reason})`, body);
}

/** A suite that calls `startPostgres` or `startNats`. Without servers it is skipped, or fails under CI. */
export function describeWithServers(name: string, body: () => void): void {
  declareSuite(name, body, provider(), process.env['CI']);
}

/** The same for a suite that Docker cannot serve: one that kills its servers, or runs `npm run cluster`. */
export function describeWithLocalServers(name: string, body: () => void): void {
  declareSuite(name, body, provider('local'), process.env['CI']);
}

/** The same for one that needs another program beside them. */
export function describeWithLocalServersAnd(program: string, present: boolean, name: string, body: () => void): void {
  const from: Provider = present ? provider('local') : { kind: 'none', reason: `${program} is not installed.` };
  declareSuite(name, body, from, process.env['CI']);
}

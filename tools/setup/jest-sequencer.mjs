import { join, sep } from 'node:path';
import sequencer from '@jest/test-sequencer';
import { root } from './install.mjs';

/** @typedef {import('@jest/test-result').Test} Test */

/**
 * Until Jest has timed the suites it starts with the longest files, and would end with one worker on the simulation.
 * Those under tools/ run whole programs, however short they are.
 */
export default class Sequencer extends sequencer {
  /**
   * @override
   * @param {Test[]} tests
   * @returns {Promise<Test[]>}
   */
  async sort(tests) {
    const isEarly = (/** @type {Test} */ { path, duration }) =>
      Number(duration === undefined && path.startsWith(join(root, 'tools') + sep));
    return (await super.sort(tests)).toSorted((a, b) => isEarly(b) - isEarly(a));
  }
}

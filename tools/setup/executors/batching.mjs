// Nx caches each project's result on its own, but those that have to run share one process: on two cores, starting the
// compiler sixty times takes ten times as long as the work.
import { resolve, sep } from 'node:path';

/** @typedef {import('nx/src/config/misc-interfaces').ExecutorContext} Context */
/** @typedef {{ file: string, failed: boolean, text: string }} Finding */
/** @typedef {{ success: boolean, terminalOutput: string }} Result */

/**
 * Makes an executor, and its batch form, of a tool that checks many files at once.
 * @param {(folders: string[], isWanted: (file: string) => boolean) => Promise<Finding[]>} check
 *   The folders may hold other projects, whose files are not wanted. A finding of no project counts for all.
 */
export function executorOf(check) {
  /**
   * @param {string[]} projects
   * @param {Context} context
   * @returns {Promise<Result[]>}
   */
  async function run(projects, { root, projectsConfigurations: { projects: all } }) {
    const folderOf = (/** @type {string} */ name) => resolve(root, all[name]?.root ?? '');
    const innermostFirst = Object.keys(all).sort((a, b) => folderOf(b).length - folderOf(a).length);
    const ownerOf = (/** @type {string} */ file) =>
      innermostFirst.find((name) => resolve(file).startsWith(folderOf(name) + sep));
    const findings = await check(projects.map(folderOf), (file) => projects.includes(ownerOf(file) ?? ''));
    return projects.map((name) => {
      const own = findings.filter(({ file }) => (ownerOf(file) ?? name) === name);
      return { success: !own.some(({ failed }) => failed), terminalOutput: own.map(({ text }) => text).join('') };
    });
  }

  return {
    async single(/** @type {unknown} */ _options, /** @type {Context} */ context) {
      const [result] = await run([context.projectName ?? ''], context);
      process.stdout.write(result?.terminalOutput ?? '');
      return { success: result?.success ?? false };
    },
    async *batch(
      /** @type {import('nx/src/config/task-graph').TaskGraph} */ graph,
      /** @type {unknown} */ _inputs,
      /** @type {unknown} */ _overrides,
      /** @type {Context} */ context,
    ) {
      const tasks = Object.values(graph.tasks);
      const results = await run(
        tasks.map(({ target }) => target.project),
        context,
      );
      for (const [place, { id }] of tasks.entries()) yield { task: id, result: results[place] };
    },
  };
}

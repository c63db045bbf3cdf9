// An Nx plugin that gives each project the targets that its files call for, so that no spec can be left without one.
// What each target runs and reads is in nx.json.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * @param {string} folder
 * @returns {string[]} its files, without those of the projects and packages inside it
 */
function ownFiles(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return [entry.name];
    return entry.name === 'node_modules' || existsSync(join(path, 'project.json')) ? [] : ownFiles(path);
  });
}

/**
 * @param {string} folder
 * @returns {Record<string, object>}
 */
function targetsOf(folder) {
  const files = ownFiles(folder);
  const wanted = {
    lint: true,
    typecheck: files.some((file) => /(?<!\.spec)\.(tsx?|mjs)$/.test(file)),
    test: files.some((file) => file.endsWith('.spec.ts')),
    // A library is bundled into the programs that import it, and has a bundle of its own only for threads to load.
    build: ['main.ts', 'main.tsx'].some((file) => existsSync(join(folder, 'src', file))),
  };
  return Object.fromEntries(Object.entries(wanted).flatMap(([name, has]) => (has ? [[name, {}]] : [])));
}

/** @type {import('nx/src/project-graph/plugins').CreateNodes} */
export const createNodes = [
  '{apps,libs,tools}/**/project.json',
  (files, _options, { workspaceRoot }) =>
    files.map((file) => [
      file,
      { projects: { [dirname(file)]: { targets: targetsOf(join(workspaceRoot, dirname(file))) } } },
    ]),
];

import { join } from 'node:path';
import ts from 'typescript';
import { root } from '../install.mjs';
import { executorOf } from './batching.mjs';

/** The page is checked against the browser's library, and all else against Node's. Neither holds a spec. */
const CONFIGS = ['tsconfig.json', 'apps/web/tsconfig.json'];
const host = { getCanonicalFileName: String, getCurrentDirectory: () => root, getNewLine: () => '\n' };

const { single, batch } = executorOf(async (_folders, isWanted) =>
  CONFIGS.flatMap((name) => {
    const config = ts.getParsedCommandLineOfConfigFile(
      join(root, name),
      {},
      { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => undefined },
    );
    if (!config) throw new Error(`${name} cannot be read`);
    const files = config.fileNames.filter((file) => isWanted(file) || file.endsWith('.d.ts'));
    const program = ts.createProgram(files, config.options);
    const own = files
      .map((file) => program.getSourceFile(file))
      .flatMap((source) => [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)]);
    return [...config.errors, ...program.getOptionsDiagnostics(), ...own].map((fault) => ({
      file: fault.file?.fileName ?? '',
      failed: true,
      text: ts.formatDiagnostic(fault, host),
    }));
  }),
);

export { batch };
export default single;

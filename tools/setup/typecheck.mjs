// Checks the types of one project's own source. `tsc` would check all that it imports again, in every project.
import { resolve } from 'node:path';
import ts from 'typescript';

const file = resolve(process.argv[2] ?? '.', 'tsconfig.json');
const host = { getCanonicalFileName: String, getCurrentDirectory: ts.sys.getCurrentDirectory, getNewLine: () => '\n' };

/**
 * @param {readonly ts.Diagnostic[]} faults
 * @returns {never}
 */
function report(faults) {
  process.stdout.write(ts.formatDiagnostics(faults, host));
  process.exit(faults.length > 0 ? 1 : 0);
}

const config = ts.getParsedCommandLineOfConfigFile(
  file,
  {},
  { ...ts.sys, onUnRecoverableConfigFileDiagnostic: (fault) => report([fault]) },
);
if (!config) throw new Error(`${file} cannot be read`);
const program = ts.createProgram(config.fileNames, config.options);
report([
  ...config.errors,
  ...program.getOptionsDiagnostics(),
  ...config.fileNames
    .map((name) => program.getSourceFile(name))
    .flatMap((source) => [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)]),
]);

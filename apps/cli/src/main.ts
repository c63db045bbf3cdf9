import { keepHeapSmall, loadDotEnv, reportFailure } from '@fragua/runtime';
import { createProgram } from './program';

keepHeapSmall();
createProgram()
  .hook('preAction', () => loadDotEnv())
  .parseAsync()
  .catch((error: unknown) => {
    reportFailure(error);
    process.exitCode = 1;
  });

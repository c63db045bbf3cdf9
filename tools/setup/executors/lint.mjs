import { ESLint } from 'eslint';
import { root } from '../install.mjs';
import { executorOf } from './batching.mjs';

const { single, batch } = executorOf(async (folders) => {
  const eslint = new ESLint({ cwd: root });
  const formatter = await eslint.loadFormatter();
  const faulty = (await eslint.lintFiles(folders)).filter(({ messages }) => messages.length > 0);
  return Promise.all(
    faulty.map(async (result) => ({ file: result.filePath, failed: true, text: await formatter.format([result]) })),
  );
});

export { batch };
export default single;

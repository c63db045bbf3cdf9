import { checkFile } from '@fragua/analysis';
import { MAX_FILE_BYTES, readShapedWorld, type ShapedRead, type WorldRead } from '@fragua/content';
import { WORLD_SECTIONS } from '@fragua/contracts';
import { type Finding, type Language, LANGUAGES } from '@fragua/kernel';
import { type Command, Option } from 'commander';
import { createReadStream } from 'node:fs';

const CAUSES: Readonly<Record<string, Readonly<Record<Language, string>>>> = {
  ENOENT: { en: 'there is no such file', es: 'el archivo no existe' },
  EISDIR: { en: 'it is a folder', es: 'es una carpeta' },
  EACCES: { en: 'permission is denied', es: 'no hay permiso' },
};

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('check a world, deck file, mob or item, offline; exit 1 on errors')
    .argument('<file>', 'JSON or YAML; - is standard input')
    .option('--json', 'print {errors, warnings, world}')
    .addOption(new Option('--language <code>', 'the language of the findings').choices(LANGUAGES).default('en'))
    .action(async (file: string, options: { json?: boolean; language: Language }) => {
      const { language } = options;
      const { errors, warnings, world, shape } = await readWorldFile(file, language);
      const unsound = world ? checkFile({ world, shape }, { language, now: Date.now() }) : [];
      const read = { errors, warnings: [...warnings, ...unsound], world };
      process.stdout.write(`${options.json ? JSON.stringify(read, null, 2) : reportOf(file, read)}\n`);
      if (read.errors.length > 0) process.exitCode = 1;
    });
}

/** A file that cannot be opened is a finding like any other, so `--json` always prints JSON. */
export async function readWorldFile(file: string, language: Language = 'en'): Promise<ShapedRead> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const source: AsyncIterable<Buffer> = file === '-' ? process.stdin : createReadStream(file);
    for await (const chunk of source) {
      chunks.push(chunk);
      // The reader refuses it by now, however much more there is.
      if ((size += chunk.length) > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    if (!(typeof error === 'object' && error !== null && 'code' in error)) throw error;
    const cause = CAUSES[String(error.code)]?.[language] ?? String(error.code);
    const message = { en: `Cannot read ${file}: ${cause}.`, es: `No se puede leer ${file}: ${cause}.` }[language];
    return { errors: [{ code: 'unreadable_file', path: '', message }], warnings: [], world: null, shape: 'world' };
  }
  return readShapedWorld(Buffer.concat(chunks), { language });
}

function reportOf(file: string, { errors, warnings, world }: WorldRead): string {
  const line =
    (severity: string) =>
    ({ code, path, message }: Finding): string =>
      `${severity} ${code}${path && ` at ${path}`}\n  ${message}`;
  const sections = WORLD_SECTIONS.flatMap((section) =>
    world?.[section].length ? [counted(world[section].length, section.slice(0, -1))] : [],
  );
  const tally = `${counted(errors.length, 'error')}, ${counted(warnings.length, 'warning')}`;
  const summary = `${file}: ${tally}${sections.length > 0 ? ` (${sections.join(', ')})` : ''}`;
  return [...errors.map(line('error')), ...warnings.map(line('warning')), summary].join('\n');
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

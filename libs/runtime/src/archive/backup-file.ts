import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { link, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { messageOf, StartError, systemCode } from '../failure';
import { newId } from '../new-id';

/*
 * A backup is gzipped JSON, one value a line: the header; for each table its heading and then its rows, with every
 * value as Postgres writes it in text; and last the SHA-256 of all the lines before.
 */

export const BACKUP_FORMAT = 1;
export const NEWLINE = 0x0a;

const markSchema = z.object({ fragua: z.literal('backup'), format: z.int() });
const headerSchema = markSchema.extend({
  createdAt: z.int().min(0).max(8.64e15),
  /** By schema, the migrations that had run. */
  migrations: z.record(z.string(), z.array(z.string()).min(1)),
});
export type Header = z.infer<typeof headerSchema>;

const headingSchema = z.object({ schema: z.string(), table: z.string(), columns: z.array(z.string()).min(1) });
export type Heading = z.infer<typeof headingSchema>;

const sealSchema = z.object({ sha256: z.string() });

export type Row = readonly (string | null)[];

/** A row stays the JSON that it was in the file, as Postgres is the one to parse it. */
export type Part = { readonly header: Header } | { readonly heading: Heading } | { readonly row: string };

/** Values for a line each, or bytes of lines that are written already. */
export type Contents = AsyncIterable<readonly (Header | Heading | Row)[] | Buffer>;

export function writeBackup(contents: Contents, destination: Writable): Promise<void> {
  return pipeline(sealed(contents), createGzip(), destination);
}

/** `file` appears whole or not at all. It holds the store's secrets, so only its owner may read it. */
export async function writeBackupFile(file: string, contents: Contents, overwrite: boolean): Promise<void> {
  const taken = new StartError(`${file} exists already; choose another name, or pass --force to replace it.`);
  if (!overwrite && existsSync(file)) throw taken;
  const draft = `${file}.${newId()}.part`;
  try {
    await writeBackup(contents, createWriteStream(draft, { flags: 'wx', mode: 0o600 }));
    await flush(draft, 'r+');
    if (overwrite) await rename(draft, file);
    else if (!(await placeIfFree(draft, file))) throw taken;
    // Windows cannot open a folder, and needs no such flush.
    await flush(dirname(file), 'r').catch(() => undefined);
  } catch (error) {
    if (error instanceof StartError) throw error;
    throw new StartError(`cannot write the backup ${file}: ${messageOf(error)}.`);
  } finally {
    await rm(draft, { force: true }).catch(() => undefined);
  }
}

async function* sealed(batches: Contents): AsyncGenerator<string | Buffer> {
  const hash = createHash('sha256');
  for await (const values of batches) {
    const text = Buffer.isBuffer(values) ? values : values.map((value) => `${JSON.stringify(value)}\n`).join('');
    hash.update(text);
    yield text;
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

/** Unlike a rename, a link never replaces a file that appeared meanwhile. Some file systems have no links. */
async function placeIfFree(draft: string, file: string): Promise<boolean> {
  try {
    await link(draft, file);
  } catch {
    if (existsSync(file)) return false;
    await rename(draft, file);
  }
  return true;
}

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** The header comes first. It throws unless the file is whole, which is known only at its end. */
export async function* readBackupFile(file: string): AsyncGenerator<Part> {
  const hash = createHash('sha256');
  let state: 'start' | 'header' | 'table' | 'sealed' = 'start';
  for await (const line of linesOf(file)) {
    if (state === 'sealed') throw damaged(file, 'it goes on after its end');
    if (state === 'start') {
      yield { header: headerIn(file, line) };
      state = 'header';
    } else if (state === 'table' && line.startsWith('[')) yield { row: line };
    else {
      const value = parsed(line);
      const heading = headingSchema.safeParse(value).data;
      const seal = sealSchema.safeParse(value).data;
      if (heading) yield { heading };
      else if (!seal) throw damaged(file, 'a line cannot be read');
      else if (seal.sha256 !== hash.copy().digest('hex')) throw damaged(file, 'its checksum does not match');
      state = heading ? 'table' : 'sealed';
    }
    hash.update(`${line}\n`);
  }
  if (state !== 'sealed') throw state === 'start' ? foreign(file) : truncated(file);
}

function headerIn(file: string, line: string): Header {
  const value = parsed(line);
  const mark = markSchema.safeParse(value).data;
  if (!mark) throw foreign(file);
  if (mark.format > BACKUP_FORMAT) throw newer(file, `format ${mark.format}`);
  const header = headerSchema.safeParse(value).data;
  if (!header) throw damaged(file, 'its header cannot be read');
  return header;
}

/** Split by hand, as `readline` also ends a line at characters that JSON leaves in a string. */
async function* linesOf(file: string): AsyncGenerator<string> {
  const source = createReadStream(file);
  const unzipped = createGunzip({ chunkSize: 256 * 1024 });
  source.on('error', (error) => unzipped.destroy(error)).pipe(unzipped);
  const chunks: AsyncIterable<Buffer> = unzipped;
  let begun: Buffer[] = [];
  try {
    for await (const chunk of chunks) {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        yield Buffer.concat([...begun, chunk.subarray(start, end)]).toString();
        [begun, start] = [[], end + 1];
      }
      if (start < chunk.length) begun.push(chunk.subarray(start));
    }
  } catch (error) {
    const code = systemCode(error) ?? '';
    if (!code.startsWith('Z_')) throw new StartError(`cannot read the backup ${file}: ${messageOf(error)}.`);
    if (code === 'Z_BUF_ERROR') throw truncated(file);
    throw messageOf(error).includes('header check') ? foreign(file) : damaged(file, messageOf(error));
  } finally {
    source.destroy();
  }
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function foreign(file: string): StartError {
  return new StartError(`${file} is not a backup made by "fragua backup".`);
}

function truncated(file: string): StartError {
  return new StartError(`${file} is truncated; copy it again, or use another backup.`);
}

export function damaged(file: string, reason: string): StartError {
  return new StartError(`${file} is damaged (${reason}); copy it again, or use another backup.`);
}

export function newer(file: string, sign: string): StartError {
  return new StartError(`${file} was made by a later version of Fragua (${sign}); upgrade the program.`);
}

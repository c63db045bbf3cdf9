import { readBalances, readJson, readTyped, type ValueRead } from '@fragua/content';
import { type GuildId, type Language, sizeOf } from '@fragua/kernel';

export interface GivenFile {
  readonly file: Uint8Array | string;
  readonly language: Language;
}

export function readBalanceFile({
  file,
  ...options
}: GivenFile & { guild: GuildId; discordOnly: boolean }): ReturnType<typeof readBalances> {
  return readBalances(file, options);
}

/** Checks only the syntax. Nothing, if the value's size passes `maxSize`: it would be a burden on whoever asked. */
export function parseFile({
  file,
  language,
  maxSize,
}: GivenFile & { maxSize: number }): ValueRead<unknown> | undefined {
  const read = readJson(file, { language });
  return sizeOf(read.value) > maxSize ? undefined : read;
}

export function readTypedEntry({
  typed,
  language,
}: {
  typed: Parameters<typeof readTyped>[0];
  language: Language;
}): ReturnType<typeof readTyped> {
  return readTyped(typed, language);
}

import { MAX_FILE_BYTES } from '@fragua/content';
import { refuse, WORLD_SECTIONS } from '@fragua/contracts';
import { arg, COLORS, findingLines, lines, optional } from '@fragua/gateway/chat';
import { readFile, storePacked } from '@fragua/gateway/worlds';
import { emptyPackedWorld, WorkerPool } from '@fragua/workers';
import { firstLines } from './fitting';
import { shortName } from './naming';
import { chatCommand } from './texts';

const MAX_DECK_LIST = 600;

export const importDecks = chatCommand({
  id: 'deck-import',
  topic: 'admin',
  admin: true,
  right: 'content',
  args: { file: optional(arg.file), text: optional(arg.text) },
  wording: (t) => t.duels.commands.importDecks,
  async run(chat, { file, text }) {
    const { duels } = chat.t;
    const { name, args } = duels.commands.importDecks;
    if (file && file.size > MAX_FILE_BYTES) return refuse('too_large', { limit: MAX_FILE_BYTES });
    const source = file ? await file.read() : text;
    if (source === undefined) return refuse('missing_argument', { command: name, argument: args.file[0] });

    const read = await chat.gateway
      .get(WorkerPool)
      .inTurn(chat.guild, (run) => readFile(run, source, chat.say.language));
    if (read.status === 'refused') return read;
    const { world, warnings } = read.data;
    if (world.decks.sizes.size === 0)
      return refuse('invalid_world', {
        errors: [{ code: 'no_decks', path: 'decks', message: duels.noDecksInFile }],
        warnings,
      });
    const stored = await storePacked(chat.gateway, chat.nextCall(), { ...emptyPackedWorld(), decks: world.decks });
    if (stored.status === 'refused') return stored;

    const holdsMore =
      Object.keys(world.settings).length > 0 ||
      WORLD_SECTIONS.some((section) => section !== 'decks' && world[section].sizes.size > 0);
    const { shown, left } = firstLines(
      world.decks.names.map((deck) => `🃏 ${shortName(chat, deck)}`),
      MAX_DECK_LIST,
    );
    const told = lines(
      duels.imported(stored.data.decks),
      ...shown,
      left > 0 && `… (+${left})`,
      holdsMore && duels.onlyDecks(chat.say),
      warnings.length > 0 && duels.warnings(warnings.length),
      ...findingLines(warnings),
    );
    const color = warnings.length > 0 ? COLORS.waiting : COLORS.good;
    return { status: 'done', data: { ...stored.data.decks, warnings }, view: { text: told, color } };
  },
});

import { MAX_FILE_BYTES, readWorld } from '@fragua/content';
import { refuse, WORLD_SECTIONS, worldSchema } from '@fragua/contracts';
import { arg, COLORS, findingLines, lines, optional } from '@fragua/gateway/chat';
import { storeWorld } from '@fragua/gateway/worlds';
import { firstLines } from './fitting';
import { shortName } from './naming';
import { chatCommand } from './texts';

const MAX_DECK_LIST = 600;

export const importDecks = chatCommand({
  id: 'deck-import',
  topic: 'admin',
  admin: true,
  args: { file: optional(arg.file), text: optional(arg.text) },
  wording: (t) => t.duels.commands.importDecks,
  async run(chat, { file, text }) {
    const { duels } = chat.t;
    const { name, args } = duels.commands.importDecks;
    if (file && file.size > MAX_FILE_BYTES) return refuse('too_large', { limit: MAX_FILE_BYTES });
    const source = file ? await file.read() : text;
    if (source === undefined) return refuse('missing_argument', { command: name, argument: args.file[0] });

    const { world, errors, warnings } = readWorld(source, { language: chat.say.language });
    if (!world) return refuse('invalid_world', { errors, warnings });
    if (world.decks.length === 0)
      return refuse('invalid_world', {
        errors: [{ code: 'no_decks', path: 'decks', message: duels.noDecksInFile }],
        warnings,
      });
    const stored = await storeWorld(chat.gateway, chat.nextCall(), { ...worldSchema.parse({}), decks: world.decks });
    if (stored.status === 'refused') return stored;

    const holdsMore =
      Object.keys(world.settings).length > 0 ||
      WORLD_SECTIONS.some((section) => section !== 'decks' && world[section].length > 0);
    const { shown, left } = firstLines(
      world.decks.map((deck) => `🃏 ${shortName(chat, deck.name)}`),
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

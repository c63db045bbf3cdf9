import { MAX_FILE_BYTES } from '@fragua/content';
import { refuse } from '@fragua/contracts';
import { arg, type Attachment, type Choices, COLORS, optional, type Outcome } from '@fragua/gateway/chat';
import { importWorld, onWorld } from '@fragua/gateway/worlds';
import { showCounts } from './content';
import { simulate } from './forecast';
import { review } from './review';
import { install } from './starter';
import { storedView } from './stored-view';
import { type Chat, chatCommand } from './texts';

const ACTIONS: Choices<'install' | 'update' | 'import' | 'export' | 'check' | 'simulate'> = {
  install: ['instalar', 'install'],
  update: ['actualizar', 'update'],
  import: ['importar', 'import'],
  export: ['exportar', 'export'],
  check: ['revisar', 'check'],
  simulate: ['simular', 'simulate'],
};

async function bringIn(chat: Chat, file: Attachment | undefined, pasted: string | undefined): Promise<Outcome> {
  const { name, args } = chat.t.admin.world;
  if (file && file.size > MAX_FILE_BYTES) return refuse('too_large', { limit: MAX_FILE_BYTES });
  const source = file ? await file.read() : pasted;
  if (source === undefined) return refuse('missing_argument', { command: name, argument: args.file[0] });
  const imported = await importWorld(chat.gateway, chat.nextCall(), source, chat.say.language);
  if (imported.status === 'refused') return imported;
  return { ...imported, view: storedView(chat, chat.t.admin.imported, imported.data.stored, imported.data.warnings) };
}

async function sendOut(chat: Chat): Promise<Outcome> {
  const written = await onWorld(chat.gateway, chat.guild, (run, world) =>
    run('writeWorldFile', { guild: chat.guild, world }),
  );
  if (written.status === 'refused') return written;
  const content = written.data;
  return {
    status: 'done',
    data: {},
    view: { text: chat.t.admin.exported(chat.say), file: { name: 'world.json', content }, color: COLORS.good },
  };
}

export const world = chatCommand({
  id: 'world',
  topic: 'admin',
  admin: true,
  right: 'either',
  args: {
    action: optional(arg.choice(ACTIONS)),
    file: optional(arg.file),
    minutes: optional(arg.number),
    days: optional(arg.number),
    text: optional(arg.text),
  },
  wording: (t) => t.admin.world,
  async run(chat, { action, file, minutes, days, text }) {
    if (action === 'import') return bringIn(chat, file, text);
    if (action === 'check' || action === 'simulate') {
      if (file && file.size > MAX_FILE_BYTES) return refuse('too_large', { limit: MAX_FILE_BYTES });
      const source = file ? await file.read() : text;
      return action === 'check' ? review(chat, source) : simulate(chat, source, { minutesPerDay: minutes, days });
    }
    if (action === 'install' || action === 'update') return install(chat, action === 'update' && chat.pressed);
    if (action === 'export') return sendOut(chat);
    const { name, args } = chat.t.admin.world;
    const typed = minutes?.toString() ?? text;
    return typed === undefined
      ? showCounts(chat)
      : refuse('invalid_argument', { command: name, argument: args.action[0], typed: typed.slice(0, 100) });
  },
});

import { MAX_FILE_BYTES } from '@fragua/content';
import { chatReplySchema, commandListSchema, type commandSchema, completionSchema, looksOf } from '@fragua/contracts';
import {
  type Attachment,
  type ChatRequest,
  CommandTable,
  complete,
  COMPLETED_KINDS,
  isCompleted,
  phrasesOf,
  respond,
  stoppedBy,
  usageOf,
  wordingOf,
} from '@fragua/gateway/chat';
import { done, idSchema, languageSchema } from '@fragua/kernel';
import { z } from 'zod';
import { type Bearer, forbid } from '../access/bearer';
import { GUILD, PLAYER, route } from '../route';

const TAG = 'chat';
const MAX_TEXT = 20_000;
const MAX_VALUE = 200_000;
const MAX_VALUES = 25;
/** An attachment grows when it is escaped as a JSON string. */
export const MAX_CHAT_BYTES = 8 * 1024 * 1024;

/** Postgres stores no NUL and no half of a surrogate pair, and Discord sends neither. */
function typed(max: number): z.ZodString {
  return z
    .string()
    .max(max)
    .refine((text) => text.isWellFormed() && !text.includes('\0'), 'must be Unicode text without a NUL');
}

const messageSchema = z
  .object({
    user: idSchema.optional().describe('Who speaks. A token that is bound to a user may leave it out.'),
    text: typed(MAX_TEXT)
      .optional()
      .describe('What one would type in Discord; `<@id>` names a player, and so does `@name`.'),
    action: typed(MAX_TEXT).optional().describe('In place of `text`: a button, option or form of an earlier view.'),
    values: z
      .record(typed(100), typed(MAX_VALUE))
      .refine((values) => Object.keys(values).length <= MAX_VALUES, `must hold at most ${MAX_VALUES} values`)
      .optional()
      .describe("With a form's action: what was typed, by input name."),
    name: z.string().max(1000).optional().describe("The user's shown name, which is remembered."),
    admin: z.boolean().optional().describe('Whether the user speaks as an admin. True by default with an admin token.'),
    attachment: z
      .object({ name: typed(255).min(1), content: z.string().max(MAX_FILE_BYTES) })
      .optional()
      .describe('A text file that comes with the message or the form.'),
    upload: z
      .object({ name: typed(255).min(1), base64: z.base64() })
      .optional()
      .describe('In place of `attachment`: a file as its bytes, in whatever encoding it was saved.'),
  })
  .refine(({ attachment, upload }) => !attachment || !upload, 'give either an attachment or an upload')
  .refine(({ text, action }) => (text === undefined) !== (action === undefined), 'give either text or an action')
  .refine(({ action, values }) => values === undefined || action !== undefined, 'values need an action');

function attachmentOf({ attachment, upload }: z.infer<typeof messageSchema>): Attachment | undefined {
  const name = (attachment ?? upload)?.name;
  if (name === undefined) return undefined;
  const bytes = upload ? Buffer.from(upload.base64, 'base64') : Buffer.from(attachment?.content ?? '');
  return { name, size: bytes.length, read: () => Promise.resolve(bytes) };
}

const chat = route({
  id: 'chat',
  method: 'POST',
  path: `${GUILD}/chat`,
  tag: TAG,
  summary: 'Types a command, presses a button or submits a form.',
  description: 'What the game refuses is a 200 here, with `status` and `code`, as it has a view to show too.',
  access: 'play',
  input: messageSchema,
  maxBytes: MAX_CHAT_BYTES,
  example: { user: 'ana', text: '!daily' },
  userIn: ({ user }) => user,
  reply: chatReplySchema,
  answers: 'chat',
  mayDefer: true,
  async run({ api, bearer, guild, user, id, input }) {
    const { text, action = '', values, name, admin } = input;
    if (admin && !bearer.isAdmin) return forbid('weak_token');
    const { rights, token, reason } = bearer.actor;
    const request: ChatRequest & { readonly bearer: Bearer } = {
      guild,
      user,
      name,
      admin: admin ?? bearer.grant.scope === 'admin',
      rights,
      token,
      reason,
      id,
      input: text === undefined ? { action, values } : { text },
      knownNames: bearer.isOperator ? undefined : bearer.isAdmin ? 'first' : 'only',
      attachment: attachmentOf(input),
      bearer,
    };
    const { reopen, ...reply } = await respond(api.gateway, request);
    return { status: reply.status === 'pending' ? 'pending' : 'done', data: reply };
  },
});

const commands = route({
  id: 'listCommands',
  method: 'GET',
  path: `${GUILD}/commands`,
  tag: TAG,
  summary: 'The chat commands, with their names, help and arguments in one language.',
  access: 'guild',
  input: z.object({ language: languageSchema.optional().describe("Left out, the guild's.") }),
  reply: commandListSchema,
  async run({ api, guild, input }) {
    const settings = await api.gateway.settings.of(guild);
    const { language = settings.language } = input;
    const listed = api.gateway.get(CommandTable).commands.flatMap((command): z.infer<typeof commandSchema>[] => {
      const wording = wordingOf(command, language);
      if (!wording || stoppedBy(settings, command)) return [];
      const args = Object.entries(command.args).flatMap(([id, { kind, required, choices }]) => {
        const [name, description = ''] = wording.args[id] ?? [];
        const spelt = choices && Object.values(choices).map(([es, en]) => (language === 'es' ? es : en));
        return name ? [{ id, name, description, kind, required, completed: isCompleted(kind), choices: spelt }] : [];
      });
      const { id, topic, admin = false } = command;
      const right = admin ? (command.right ?? 'both') : undefined;
      const { name, aliases = [], summary, example } = wording;
      const phrases = wording.group && phrasesOf(command, language);
      return [
        {
          id,
          name,
          aliases: [...aliases],
          phrases,
          topic,
          admin,
          right,
          summary,
          usage: usageOf(command, language),
          example,
          args,
        },
      ];
    });
    const { prefix, disabledTopics } = settings;
    return done({ language, prefix, commands: listed, disabledTopics, currencies: looksOf(settings) });
  },
});

const completions = route({
  id: 'complete',
  method: 'GET',
  path: `${PLAYER}/completions`,
  tag: TAG,
  summary: 'Up to 25 ways to finish a partly typed argument, the likeliest first.',
  access: 'play',
  input: z.object({ kind: z.enum(COMPLETED_KINDS), text: z.string().max(200).default('') }),
  reply: z.object({ completions: z.array(completionSchema) }),
  async run({ api, bearer, guild, user, input: { kind, text } }) {
    return done({
      completions: await complete(
        api.gateway,
        { guild, user, admin: bearer.isAdmin, rights: bearer.rights },
        kind,
        text,
      ),
    });
  },
});

export const chatRoutes = [chat, commands, completions];

import { z } from 'zod';
import { invalidForm, parseForm, Violation } from '../refusal';
import { checkUniqueIds, flatten, Kind, messageComponent, type Component } from './components';
import { link, list, text, totalLength } from './text';

export const Flag = { ephemeral: 1 << 6, loading: 1 << 7, componentsV2: 1 << 15 } as const;

const image = z.looseObject({ url: link });
const embed = z.looseObject({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: link.nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  image: image.nullish(),
  thumbnail: image.nullish(),
  author: z.looseObject({ name: text(1, 256), icon_url: link.nullish() }).nullish(),
  footer: z.looseObject({ text: text(1, 2048), icon_url: link.nullish() }).nullish(),
  fields: list(z.looseObject({ name: text(0, 256), value: text(0, 1024) }), 0, 25).nullish(),
});
export type Embed = z.infer<typeof embed>;

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
    users: list(z.string(), 0, 100).optional(),
    roles: list(z.string(), 0, 100).optional(),
    replied_user: z.boolean().optional(),
  })
  .refine(
    (allowed) => !(['users', 'roles'] as const).some((kind) => allowed.parse?.includes(kind) && allowed[kind]?.length),
    'a kind may be parsed or listed, not both',
  );
export type AllowedMentions = z.infer<typeof allowedMentions>;

const messageForm = z.object({
  content: text(0, 2000).nullish(),
  embeds: list(embed, 0, 10).nullish(),
  components: z.array(messageComponent).nullish(),
  attachments: list(z.looseObject({ id: z.coerce.string() }), 0, 10).nullish(),
  flags: z.int().nullish(),
  nonce: z.union([z.string(), z.int()]).transform(String).pipe(text(0, 25)).nullish(),
  enforce_nonce: z.boolean().nullish(),
  allowed_mentions: allowedMentions.nullish(),
  message_reference: z.looseObject({ message_id: z.string(), fail_if_not_exists: z.boolean().nullish() }).nullish(),
});
export type MessageForm = z.infer<typeof messageForm>;

export const parseMessageForm = (body: unknown): MessageForm => parseForm(messageForm, body ?? {});

/** A message as it stands after a send or an edit. */
export interface MessageParts {
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Component[];
  readonly attachments: readonly { readonly name: string; readonly data: Buffer }[];
  readonly flags: number;
}

export function embedTexts({ author, title, description, fields, footer }: Embed): string[] {
  const inFields = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...inFields, footer?.text].flatMap((part) => part || []);
}

const UPLOAD_BYTES = 10 * 1024 * 1024;

function atMost(most: number, count: number, what: string): void {
  if (count > most) throw invalidForm(`${count} ${what}, over the limit of ${most}`);
}

/** The limits that hold over a whole message, which no single part can show. */
export function checkMessage({ content, embeds, components, attachments, flags }: MessageParts): void {
  const all = flatten(components);
  if (flags & Flag.componentsV2) {
    if (content || embeds.length > 0) throw invalidForm('a Components V2 message has no content or embeds');
    atMost(40, all.length, 'components');
    atMost(4000, totalLength(all.map((one) => one.content)), 'characters of text');
  } else {
    if (components.some(({ type }) => type !== Kind.row)) throw invalidForm('only rows without the Components V2 flag');
    atMost(5, components.length, 'rows');
  }
  checkUniqueIds(components);
  atMost(6000, totalLength(embeds.flatMap(embedTexts)), 'characters in embeds');
  atMost(10, attachments.length, 'attachments');
  for (const { data } of attachments) atMost(UPLOAD_BYTES, data.length, 'bytes in a file');
  if (embeds.some((one) => !embedTexts(one).join('').trim() && !one.image && !one.thumbnail)) {
    throw invalidForm('an embed is empty');
  }
  for (const [, name] of JSON.stringify([embeds, components]).matchAll(/url":"attachment:\/\/([^"]+)"/g)) {
    if (!attachments.some((file) => file.name === name)) throw invalidForm(`attachment://${name} is not attached`);
  }
  if (!content.trim() && embeds.length + components.length + attachments.length === 0) {
    throw new Violation(400, 50006, 'a message may not be empty');
  }
}

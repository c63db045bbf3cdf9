import type { View } from '@fragua/contracts';
import { lines } from '@fragua/gateway/chat';
import { type APIAllowedMentions, type APIEmbed, MessageFlags, type RawFile } from 'discord.js';
import { isSnowflake } from '../snowflake';
import type { Texts } from '../texts';
import { componentsOf, isWebAddress, linksAsText, type Row, webAddress } from './components';
import { embedOf } from './embed';
import { bare, cut, heading, markdown, type Names } from './text';

const MAX_UPLOAD_BYTES = 8 * 1024 * 1024;
const MAX_ADDRESSED = 25;
const MAX_IMAGE_URL = 2048;
const MAX_ALT = 1024;
const MAX_CALL = 200;
const MAX_CONTENT = 2000;
const PICTURE = 'fragua.png';

/** Every part is always there, as an edit keeps whatever it does not name. */
export interface Payload {
  readonly body: {
    readonly content: string;
    readonly embeds: APIEmbed[];
    readonly components: Row[];
    readonly attachments: { id: number; filename: string; description?: string }[];
    readonly allowed_mentions: APIAllowedMentions;
    readonly flags?: MessageFlags;
  };
  readonly files: RawFile[];
}

export interface Setting {
  readonly texts: Texts;
  readonly names: Names;
  /** The view's SVG, drawn. */
  readonly png?: Buffer;
}

function asText({ title, text, fields = [], footer }: View): string {
  return [title, text, ...fields.map(({ name, value }) => `${name}\n${value}`), footer].filter(Boolean).join('\n\n');
}

function textFile(name: string, content: string): RawFile {
  return { name: name.replace(/[^\w.-]+/g, '_').slice(-100) || 'fragua.txt', data: Buffer.from(content) };
}

function mentionsOf({ addressed }: View): Pick<Payload['body'], 'content' | 'allowed_mentions'> {
  const users = [...new Set(addressed)].filter(isSnowflake).slice(0, MAX_ADDRESSED);
  return {
    content: users.map((user) => `<@${user}>`).join(' '),
    allowed_mentions: { parse: [], users, replied_user: false },
  };
}

/** A line that pings those whom a view addresses; nothing if there are none. */
export function callOf(view: View, names: Names): Partial<Payload['body']> | undefined {
  const { content, allowed_mentions } = mentionsOf(view);
  const about = cut(heading(view.title ?? view.text ?? '', names), MAX_CALL);
  return content
    ? { content: `${content} ${about}`.trim(), allowed_mentions, flags: MessageFlags.SuppressEmbeds }
    : undefined;
}

/** A view's words with no embed, picture, file or button: the least that Discord could object to. */
export function plainPayloadOf(view: View, note: string): Payload {
  const links = (view.controls ?? []).flat().flatMap((control) => (control.kind === 'link' ? control.url : []));
  const content = cut(markdown(lines(note, ...links, asText(view))), MAX_CONTENT);
  return { body: { content, embeds: [], components: [], attachments: [], allowed_mentions: { parse: [] } }, files: [] };
}

/** A view as a message that keeps all of Discord's limits. What does not fit in the embed is attached whole. */
export function payloadOf(given: View, { texts, names, png }: Setting): Payload {
  const { file, image } = given;
  const fits = file !== undefined && Buffer.byteLength(file.content) <= MAX_UPLOAD_BYTES;
  const url = png ? `attachment://${PICTURE}` : webAddress(image?.url, MAX_IMAGE_URL);
  const unshown = url === undefined && image?.url !== undefined && isWebAddress(image.url) && image.url;
  const notes = [file && !fits && texts.discord.fileTooLarge, image?.svg !== undefined && !png && image.alt];
  const view = { ...given, text: lines(given.text, ...notes, unshown, ...linksAsText(given.controls ?? [])) };
  const { embed, whole } = embedOf(view, names);
  const files = [
    ...(png ? [{ name: PICTURE, data: png, contentType: 'image/png' }] : []),
    ...(fits ? [textFile(file.name, file.content)] : []),
    ...(whole ? [] : [textFile(texts.discord.wholeText, asText(view).slice(0, MAX_UPLOAD_BYTES / 16))]),
  ];
  const empty = !embed.title && !embed.description && !embed.fields?.length && !embed.footer && !url;

  const alt = cut(bare(image?.alt ?? '', names), MAX_ALT) || undefined;
  return {
    body: {
      ...mentionsOf(view),
      embeds: [{ ...embed, ...(empty && { description: '✓' }), image: url === undefined ? undefined : { url } }],
      components: componentsOf(view.controls ?? [], names),
      attachments: files.map(({ name }, id) => ({
        id,
        filename: name,
        description: png && id === 0 ? alt : undefined,
      })),
    },
    files,
  };
}

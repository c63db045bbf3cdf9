import { noticeSchema, PUBLIC_EVENTS } from '@fragua/contracts';
import { EventFeed, MAX_CURSOR_LENGTH, readCursor, writeCursor } from '@fragua/gateway/core';
import { done, idSchema } from '@fragua/kernel';
import { MAX_LOG_PAGE, publishedEventSchema } from '@fragua/runtime';
import { z } from 'zod';
import { forbid } from '../access/bearer';
import { MAX_LOOK_BACK } from '../notice-streams';
import { fault } from '../requests/input';
import { GUILD, route } from '../route';

const TAG = 'outcomes';

const FOR_ALL = PUBLIC_EVENTS.filter(({ staff }) => !staff);

const events = route({
  id: 'readEvents',
  method: 'GET',
  path: `${GUILD}/events`,
  tag: TAG,
  summary: "The guild's public events of the last 90 days, the oldest first, with user ids.",
  description:
    'Send `next` back as `cursor` to get only what is new. A read-only token gets no events of what staff did.',
  access: 'observe',
  input: z.object({
    cursor: z
      .string()
      .max(MAX_CURSOR_LENGTH)
      .optional()
      .describe('The `next` of an earlier page. Left out, from the oldest.'),
    limit: z.int().min(1).max(MAX_LOG_PAGE).default(100),
  }),
  reply: z.object({
    rows: z.array(publishedEventSchema.pick({ id: true, type: true, version: true, at: true, data: true })),
    next: z.string(),
    more: z.boolean().describe('Whether to ask again at once. A page may be short, or even empty, before the end.'),
  }),
  refusals: ['cursor_expired'],
  async run({ api: { gateway }, bearer, guild, input }) {
    const cursor = input.cursor ? readCursor(guild, input.cursor) : {};
    if (!cursor) return fault('cursor', 'must be the "next" of an earlier page of this guild\'s events');
    const page = await gateway
      .get(EventFeed)
      .read(guild, cursor, input.limit, bearer.isAdmin ? PUBLIC_EVENTS : FOR_ALL);
    if (page.status === 'refused') return page;
    const { entries, next, more } = page.data;
    const rows = entries.map(({ id, type, version, at, data }) => ({ id, type, version, at, data }));
    return done({ rows: await gateway.people.reveal(guild, rows), next: writeCursor(guild, next), more });
  },
});

const notices = route({
  id: 'streamNotices',
  method: 'GET',
  path: `${GUILD}/notices`,
  tag: TAG,
  summary: "Server-sent events: what the guild's players are told without having asked.",
  description:
    "Each event is named `notice`, and its data is a `Notice` as JSON. A player's token gets only its own, and those for everyone. Send the last `id` that came as `Last-Event-ID` to get what was missed.",
  access: 'guild',
  input: z.object({
    user: idSchema.optional().describe("Only this user's notices."),
    since: z
      .int()
      .min(0)
      .optional()
      .describe(
        `None from before this time. Without a Last-Event-ID, it begins with those since then that are among each service's last ${MAX_LOOK_BACK} events.`,
      ),
    changes: z
      .boolean()
      .default(false)
      .describe('Also an event named `change`, as `{type, match, version}`, for each step of a duel between people.'),
  }),
  reply: noticeSchema,
  answers: 'stream',
  refusals: ['too_many_streams', 'cursor_expired'],
  async run({ api: { streams }, bearer, guild, input, lastEventId }) {
    const own = bearer.grant.scope === 'player' ? (bearer.grant.user ?? '') : undefined;
    const { user = own, since } = input;
    if (own !== undefined && user !== own) return forbid('other_player');
    const start = streams.barred(bearer) ?? (await streams.startOf(guild, lastEventId, since !== undefined));
    if (start.status === 'refused') return start;
    return {
      status: 'streamed',
      start: (reply) =>
        streams.open(guild, {
          bearer,
          user,
          since,
          wantsChanges: input.changes,
          response: reply.hijack().raw,
          ...start.data,
        }),
    };
  },
});

export const eventRoutes = [events, notices];

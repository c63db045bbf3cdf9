import { STAFF_GROUP } from '@fragua/gateway/chat';
import type * as es from './es';

const group = STAFF_GROUP.en;

export const blocks: typeof es.blocks = {
  block: {
    name: 'block',
    group,
    summary: 'Keeps someone from playing, for a time or until you unblock them.',
    args: {
      user: ['user', 'Whom'],
      time: ['time', 'How long, such as 30min, 12h, 7d or 2w; left out, it has no end'],
      reason: ['reason', 'Why; they see it, and so does anyone who tries to deal with them'],
    },
    example: '@Ana 7d fake accounts',
  },
  unblock: {
    name: 'unblock',
    group,
    summary: 'Lifts a block.',
    args: { user: ['user', 'Whom'], reason: ['reason', 'Why; it is recorded'] },
    example: '@Ana it was a mistake',
  },
  list: { name: 'blocks', group, summary: 'Shows the blocks in force.', args: { page: ['page', 'Which page'] } },
  blocked: (name) => `⛔ ${name} is blocked`,
  until: (date, left) => `Until ${date} (${left})`,
  noEnd: 'With no end',
  reason: (reason) => `Reason: ${reason}`,
  by: (name) => `By ${name}`,
  effects:
    'They cannot play, or receive anything from other players. Their listings, proposals and challenges are withdrawn, and they leave the boards.',
  lifted: (name) => `✅ ${name} can play again.`,
  wasNotBlocked: (name) => `${name} is not blocked.`,
  title: (count) => `⛔ Blocks (${count})`,
  nobody: 'Nobody is blocked.',
  erased: 'Someone who erased their data',
  liftOne: 'Unblock…',
  badTime: 'must be a number with its unit, such as 30min, 12h, 7d or 2w, and 10 years at most',
};

export const refusals: typeof es.refusals = {
  too_many_blocks: ({ limit }, say) =>
    `This server already has ${say.number(limit)} blocks, which is the most. Lift one with ${say.command('unblock')}.`,
};

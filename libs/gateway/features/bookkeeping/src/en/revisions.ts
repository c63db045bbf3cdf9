import type * as es from '../es/revisions';

export const revisions: typeof es.revisions = {
  revisions: {
    name: 'revisions',
    summary: 'Shows who changed which content and when, and returns to an earlier revision.',
    args: { kind: ['kind', 'Which kind of content'], name: ['name', 'Its key or name'] },
    example: 'item wood',
  },
  worldDiff: {
    name: 'world-diff',
    summary: 'Shows what importing a world would change, and stores nothing.',
    args: { file: ['file', 'The world, as JSON or YAML'], text: ['text', 'The same, pasted into the message'] },
  },
  title: '🕓 Revisions',
  created: 'created',
  edited: 'changed',
  retired: 'retired',
  program: 'a program',
  viewOne: 'See what changed',
  changes: 'What changed',
  returning: (latest) => `What a return from #${latest} would change`,
  sameAsNow: 'It is the same as the revision in force.',
  revert: 'Return to this revision',
  reverted: (key, old, made) => `"${key}" is again as it was at revision ${old}. That is stored as revision ${made}.`,
  wouldChange: '🌍 What this file would change',
  noDifference: 'Nothing: the server has all of that already.',
  entries: 'Entries',
  notStored: (say) => `Nothing was stored. ${say.command('world import')} applies it.`,
};

export const refusals: typeof es.refusals = {
  unknown_revision: ({ key, revision, latest }) => `"${key}" has no revision ${revision}; its latest is ${latest}.`,
};

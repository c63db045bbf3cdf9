import { type Phrasing, wording } from '@fragua/gateway/chat';

export const privacy = {
  privacy: wording({ name: 'privacy', summary: 'Explains what the game keeps about you.', args: {} }),
  myData: wording({
    name: 'my-data',
    summary: 'Gives you, in private, a file of all that the game keeps about you.',
    args: { part: ['part', 'If your history takes several files, which of them'] },
  }),
  eraseMe: wording({
    name: 'erase-me',
    aliases: ['erase-my-data'],
    summary: 'Erases your data in this server, after asking you to confirm.',
    args: {},
  }),
  title: 'Your data in this server',
  held: 'The game keeps your Discord id, your name, the channel in which you last played, and your progress. It does not keep your conversations. You can download or erase it all at any time.',
  download: 'Download my data',
  erase: 'Erase my data',
  fileName: 'my-data',
  exported: 'This is what the game keeps about you in this server.',
  exportedPart: (part: number): string => `This is part ${part} of your data. The history goes on in the next.`,
  incomplete: 'Quests, achievements and titles cannot be read right now, so ask again later for those.',
  nextPart: 'Next part',
  warning: (name: string, wait: string, say: Phrasing): string =>
    `${name}: erasing loses your coins, items, level and duels in this server for good, and you cannot play here again for ${wait}. Nobody can undo it. If your balance was imported from another bot, it cannot be imported again. You can save a copy first with ${say.command('my-data')}.`,
  confirm: 'Yes, erase it all',
  cancel: 'Cancel',
  underWay: (say: Phrasing): string =>
    `The game has lost its database for now. Your data will be erased as soon as it is back; ${say.command('erase-me')} then says so.`,
  kept: 'Nothing was erased.',
  erased: (wait: string): string =>
    `Done: the game no longer keeps your id or your name in this server. You can start afresh in ${wait}.`,
};

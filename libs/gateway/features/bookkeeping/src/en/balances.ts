import { findingLines, lines } from '@fragua/gateway/chat';
import { goodsOf } from '@fragua/kernel';
import type * as es from '../es/balances';

export const balances: typeof es.balances = {
  importBalances: {
    name: 'balances-import',
    summary: "Brings in another bot's balances from CSV or JSON. It first shows what it will pay.",
    args: {
      file: ['file', 'User ids and amounts, such as user_id, cash and bank'],
      text: ['text', 'The same, pasted into the message'],
    },
  },
  preview: '📥 Import these balances?',
  imported: '📥 Balances imported',
  confirm: 'Import',
  total: (players, goods) => `Players: ${players}. In all: ${goods}.`,
  repeated: (players) => `Imported before, and not paid again: ${players}.`,
  columns: (names) => `Columns read: ${names}.`,
  largest: 'The largest',
  notPaid: 'Not paid',
  otherAmount: (earlier, now) => `already imported ${earlier}; this file says ${now}`,
  erased: 'had their data erased lately',
  importedBeforeErasure: 'imported a balance before their data was erased',
  tooRich: 'would pass the highest balance',
};

export const refusals: typeof es.refusals = {
  invalid_balances: ({ errors }) =>
    lines(`Nothing was paid. Errors in the file: ${errors.length}.`, ...findingLines(errors)),
  imported_before_erasure: ({ player }, say) =>
    `The balance of ${say.player(player)} was imported before their data was erased, and is not paid again.`,
  already_imported: ({ player, ...amounts }, say) =>
    `The balance of ${say.player(player)} was already imported: ${say.goods(goodsOf(amounts))}. To change it, use ${say.command('undo')} first.`,
};

import { config } from './config';
import { content } from './content';
import { goodsCommands } from './goods';
import { undo } from './undo';
import { economyReport } from './economy';
import { revisionCommands } from './revisions';
import { importBalances } from './balances';
import { world } from './world';

export const adminCommands = [
  ...goodsCommands,
  config,
  content,
  world,
  undo,
  economyReport,
  ...revisionCommands,
  importBalances,
];

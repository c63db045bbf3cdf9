import { editorCommands } from '../../editors';
import { httpCommands } from '../../http/chat-commands';
import { CommandTable } from '../command-table';
import type { NoticeKind } from '../notice';
import { adminCommands } from './admin';
import { bagCommands } from './bag';
import { duelCommands, duelNotices } from './duels';
import { fightCommands, fightNotices } from './fights';
import { helpCommands } from './help';
import { history } from './history';
import { itemCommands } from './item';
import { moneyCommands } from './money';
import { privacyCommands } from './privacy';
import { shopCommands } from './shop';
import { top } from './top';
import { tradeCommands } from './trade';
import { workshopCommands, workshopNotices } from './workshop';

export const COMMANDS = new CommandTable([
  ...helpCommands,
  ...moneyCommands,
  ...shopCommands,
  ...bagCommands,
  ...tradeCommands,
  ...itemCommands,
  top,
  history,
  ...fightCommands,
  ...workshopCommands,
  ...duelCommands,
  ...privacyCommands,
  ...adminCommands,
  ...editorCommands,
  ...httpCommands,
]);

export const NOTICE_KINDS: readonly NoticeKind[] = [...fightNotices, ...workshopNotices, ...duelNotices];

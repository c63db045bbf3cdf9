import type { ChatCommand } from '../../command';
import type { NoticeKind } from '../../notice';
import { areas } from './areas';
import { mob } from './bestiary';
import { characterCommands } from './character';
import { fightingCommands } from './fighting';

export const fightCommands: ChatCommand[] = [...characterCommands, areas, ...fightingCommands, mob];

/** None: whatever a fight does is told in the reply to the command that did it. */
export const fightNotices: NoticeKind[] = [];

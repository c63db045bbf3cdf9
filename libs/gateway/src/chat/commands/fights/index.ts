import type { ChatCommand } from '../../command';
import type { NoticeKind } from '../../notice';

export const fightCommands: ChatCommand[] = [];
export const fightNotices: NoticeKind[] = [];

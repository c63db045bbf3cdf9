import type { ChatCommand } from '../../command';
import type { NoticeKind } from '../../notice';

export const duelCommands: ChatCommand[] = [];
export const duelNotices: NoticeKind[] = [];

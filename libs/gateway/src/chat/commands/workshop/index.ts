import type { ChatCommand } from '../../command';
import type { NoticeKind } from '../../notice';

export const workshopCommands: ChatCommand[] = [];
export const workshopNotices: NoticeKind[] = [];

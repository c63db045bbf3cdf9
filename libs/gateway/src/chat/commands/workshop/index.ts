import type { ChatCommand } from '../../command';
import type { NoticeKind } from '../../notice';
import { jobCommands, jobNotice } from './jobs';
import { mutate } from './mutating';
import { recipe } from './recipes';

export const workshopCommands: ChatCommand[] = [recipe, ...jobCommands, mutate];
export const workshopNotices: NoticeKind[] = [jobNotice];

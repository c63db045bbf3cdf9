import type { ChatCommand } from '../chat/command';

export const httpCommands: ChatCommand[] = [];

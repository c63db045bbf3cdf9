import type { ChatCommand } from '../chat/command';

export const editorCommands: ChatCommand[] = [];

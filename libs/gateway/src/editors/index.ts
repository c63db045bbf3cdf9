import type { ChatCommand } from '../chat/command';
import { editingCommands } from './editing';
import { openingCommands } from './opening';
import { savingCommands } from './saving';

export const editorCommands: ChatCommand[] = [...openingCommands, ...editingCommands, ...savingCommands];

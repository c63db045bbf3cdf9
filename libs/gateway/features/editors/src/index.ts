import { editingCommands } from './editing';
import { openingCommands } from './opening';
import { savingCommands } from './saving';
import { DraftsModule, editorMigrations } from './storage';
import { refusals } from './texts';

export const editorsFeature = {
  commands: [...openingCommands, ...editingCommands, ...savingCommands],
  refusals,
  migrations: editorMigrations,
  module: DraftsModule,
};

import { editingCommands } from './editing';
import { openingCommands } from './opening';
import { pickingCommands } from './picking';
import { savingCommands } from './saving';
import { DraftsModule, editorMigrations } from './storage';
import { refusals } from './texts';

export const editorsFeature = {
  commands: [...openingCommands, ...editingCommands, ...pickingCommands, ...savingCommands],
  refusals,
  migrations: editorMigrations,
  module: DraftsModule,
};

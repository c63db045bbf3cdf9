import { editingCommands } from './editing';
import { openingCommands } from './opening';
import { pickingCommands } from './picking';
import { savingCommands } from './saving';
import { skillCommands } from './skill-commands';
import { startingCommands } from './starting';
import { DraftsModule, editorMigrations } from './storage';
import { refusals } from './texts';

export const editorsFeature = {
  commands: [
    ...openingCommands,
    ...startingCommands,
    ...editingCommands,
    ...skillCommands,
    ...pickingCommands,
    ...savingCommands,
  ],
  refusals,
  migrations: editorMigrations,
  module: DraftsModule,
};

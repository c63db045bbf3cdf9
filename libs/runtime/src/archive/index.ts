export * from './backup';
export { type Heading, readBackupFile, writeBackupFile } from './backup-file';
export { idOf, type Table, tablesOf, yetToCome } from './catalogue';
export * from './kept-backups';
export * from './rebuild';
export * from './restore';

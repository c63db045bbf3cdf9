// What a thread of the pool loads, as dist/workers.js. Each export is a task, whose input and result are plain data.
export * from './audit-task';
export * from './deck-trial';
export * from './drawing';
export * from './file-tasks';
export * from './world-tasks';

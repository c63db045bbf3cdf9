export * from './backends';
export * from './empty-pglite';
export * from './memory-log';
export * from './memory-store';

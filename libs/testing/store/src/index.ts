export * from './backends';
export * from './memory-log';
export * from './memory-store';

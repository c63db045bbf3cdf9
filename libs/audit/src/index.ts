export * from './audit';
export type { Problem } from './records';

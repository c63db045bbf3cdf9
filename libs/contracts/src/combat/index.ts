export * from './content';
export * from './standing';

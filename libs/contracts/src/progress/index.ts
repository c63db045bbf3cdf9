export * from './content';
export * from './pursuits';
export * from './titles';

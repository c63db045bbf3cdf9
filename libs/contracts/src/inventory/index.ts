export * from './content';
export * from './bag';
export * from './look-ups';

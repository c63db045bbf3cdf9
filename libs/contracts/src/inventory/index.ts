export * from './content';
export * from './bag';
export * from './look-ups';
export * from './catalogue';
export * from './tools';
export * from './trade';
export * from './dealings';
export * from './shapes';

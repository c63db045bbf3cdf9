export * from './dependents';
export * from './forecast';
export * from './import';
export { readFile } from './proposal';
export * from './review';
export * from './save';
export * from './starter';
export * from './world';
export * from './worlds.module';

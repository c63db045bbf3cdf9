// Jest's Node environment, without the costs that a suite of the whole game would feel. Each suite still has a
// context of its own, and evaluates every module anew in it.
import { TestEnvironment } from 'jest-environment-node';
import hooks from 'node:async_hooks';
import { setFlagsFromString } from 'node:v8';
import vm from 'node:vm';

// A suite's code lives for seconds, and with V8's defaults a third of the processor goes to optimising it and to
// collecting garbage. The flags are those of Node 20's V8.
if (process.versions.node.startsWith('20.'))
  setFlagsFromString(
    '--interrupt-budget=2000000 --wasm-tiering-budget=20000000 --heap-growing-percent=300 --no-flush-bytecode',
  );

const { compileFunction, createContext } = vm;

/** @type {Map<string, { source: string, script: vm.Script }>} */
const scripts = new Map();
/** How the running suite answers each file's `import()`. @type {Map<string, Function>} */
const importers = new Map();

/**
 * A script can run in any context, so a worker parses and compiles a module once, and not once for each suite.
 * @type {typeof vm.compileFunction}
 */
vm.compileFunction = (code, parameters = [], options = {}) => {
  const { filename, parsingContext, importModuleDynamically } = options;
  if (!filename || !parsingContext || typeof importModuleDynamically !== 'function' || code.startsWith('#!'))
    return compileFunction(code, parameters, options);
  const source = `(function (${parameters.join()}) {\n${code}\n})`;
  let kept = scripts.get(filename);
  if (kept?.source !== source) scripts.set(filename, (kept = { source, script: scriptOf(source, filename) }));
  importers.set(filename, importModuleDynamically);
  return kept.script.runInContext(parsingContext);
};

/**
 * @param {string} source
 * @param {string} filename
 * @returns {vm.Script} one that holds on to no suite
 */
function scriptOf(source, filename) {
  return new vm.Script(source, {
    filename,
    lineOffset: -1,
    importModuleDynamically: (...request) => importers.get(filename)?.(...request),
  });
}

/** @type {hooks.AsyncLocalStorage<unknown>[]} */
const storages = [];

/**
 * Jest makes one for each suite and never disables it, and Node 20 visits all that are enabled for each new promise.
 * @template T
 * @extends {hooks.AsyncLocalStorage<T>}
 */
class SuiteStorage extends hooks.AsyncLocalStorage {
  constructor() {
    super();
    storages.push(this);
  }
}
hooks.AsyncLocalStorage = SuiteStorage;

export default class Environment extends TestEnvironment {
  /** @param {ConstructorParameters<typeof TestEnvironment>} args */
  constructor(...args) {
    // Jest's own global object is a proxy behind an interceptor, which makes a call of every `Math`, `Map` or `Object`.
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    super(...args);
    vm.createContext = createContext;
  }

  /** @override @returns {Promise<void>} */
  async teardown() {
    await super.teardown();
    importers.clear();
    for (const storage of storages.splice(0)) storage.disable();
  }
}

// Nx's lint rule finds cycles between projects. This finds those between files, imports of types included.
export default {
  forbidden: [{ name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } }],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.base.json' },
    includeOnly: '^(apps|libs|tools)/',
    exclude: 'node_modules',
  },
};

import type { revisionRefusals } from '@fragua/contracts';
import { type Phrasing, type RefusalTexts, wording } from '@fragua/gateway/chat';

export const revisions = {
  revisions: wording({
    name: 'revisiones',
    summary: 'Muestra quién cambió qué contenido y cuándo, y permite volver a una revisión anterior.',
    args: { kind: ['tipo', 'Qué clase de contenido'], name: ['nombre', 'Su clave o su nombre'] },
    example: 'objeto madera',
  }),
  worldDiff: wording({
    name: 'mundo-comparar',
    summary: 'Muestra qué cambiaría al importar un mundo, sin guardar nada.',
    args: { file: ['archivo', 'El mundo, en JSON o YAML'], text: ['texto', 'Lo mismo, pegado en el mensaje'] },
  }),
  title: '🕓 Revisiones',
  created: 'creación',
  edited: 'cambio',
  retired: 'retirada',
  program: 'un programa',
  viewOne: 'Ver qué cambió',
  changes: 'Qué cambió',
  returning: (latest: number): string => `Qué cambiaría al volver desde la #${latest}`,
  sameAsNow: 'Es igual que la revisión en vigor.',
  revert: 'Volver a esta revisión',
  reverted: (key: string, old: number, made: number): string =>
    `«${key}» vuelve a ser como en la revisión ${old}. Queda guardado como la ${made}.`,
  wouldChange: '🌍 Qué cambiaría este archivo',
  noDifference: 'Nada: el servidor ya tiene todo eso.',
  entries: 'Entradas',
  notStored: (say: Phrasing): string => `No he guardado nada. Se aplica con ${say.command('mundo importar')}.`,
};

export const refusals: RefusalTexts<typeof revisionRefusals> = {
  unknown_revision: ({ key, revision, latest }) => `«${key}» no tiene una revisión ${revision}: va por la ${latest}.`,
};

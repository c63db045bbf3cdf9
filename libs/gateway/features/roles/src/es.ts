import type { roleRefusals } from '@fragua/contracts';
import { type RefusalTexts, wording } from '@fragua/gateway/chat';

export const roles = {
  collect: wording({ name: 'cobrar', summary: 'Cobra el sueldo de tus roles de Discord.', args: {} }),
  collected: (goods: string): string => `💰 Has cobrado ${goods}.`,
  paid: (name: string, goods: string, time: string): string => `• ${name}: ${goods}; otra vez en ${time}`,
  waiting: (name: string, time: string): string => `• ${name}: podrás cobrarlo en ${time}`,
};

export const refusals: RefusalTexts<typeof roleRefusals> = {
  no_income: ({ offered }, say) =>
    offered.length === 0
      ? `Aquí ningún rol tiene sueldo. Quien administra puede crear uno con ${say.command('sueldo')}.`
      : `Ninguno de tus roles tiene sueldo. Aquí se paga: ${say.list(offered.map((name) => say.template(name)))}.`,
  roles_unknown: (_, say) =>
    `Ahora no puedo ver tus roles de Discord. Usa ${say.command('cobrar')} en el servidor, o prueba más tarde.`,
  role_unavailable: () =>
    'Ahora no puedo dar el rol de esa oferta, así que no te he cobrado nada. Quien administra debe comprobar que existe, que está por debajo del mío, que no es de staff y que tengo «Gestionar roles».',
  role_held: ({ owed }) =>
    `${owed ? 'Ese rol ya está en camino' : 'Ya tienes ese rol'}, así que no te he cobrado nada.`,
  role_forbidden({ role, name = role, reason }) {
    const why = {
      managed: 'es de todos, de un bot, de una integración o de quienes mejoran el servidor, y nadie puede darlo',
      staff: 'da un permiso de staff',
      powerful: 'da poderes de moderación',
      beyond_editor: 'Discord no te dejaría darlo: necesitas «Gestionar roles» y un rol por encima de él',
      unverified: 'ahora no puedo preguntar a Discord si tú podrías darlo. Prueba más tarde, o desde el servidor',
    }[reason];
    return `El juego no puede repartir el rol «${name}»: ${why}.`;
  },
};

import { wording } from '@fragua/gateway/chat';

export const report = {
  economy: wording({
    name: 'economia',
    summary: 'Muestra cuánto dinero hay, de dónde sale, adónde va y quién gana más.',
    args: {
      currency: ['moneda', 'Monedas o gemas; por defecto, monedas'],
      days: ['días', 'Cuántos, hasta 90; por defecto, 30'],
      chart: ['gráfica', 'Cuál se dibuja; por defecto, el circulante'],
    },
    example: 'gemas 7',
  }),
  title: (period: string): string => `📊 Economía: ${period}`,
  days: (days: number): string => (days === 1 ? 'hoy' : `${days} días`),
  daysUpTo: (max: number): string => `debe estar entre 1 y ${max}`,
  supply: (money: string): string => `En circulación: ${money}`,
  change: (change: string): string => `Cambio en el periodo: ${change}`,
  holders: (count: string): string => `Jugadores con saldo: ${count}`,
  inEscrow: (listings: string, units: string, asking: string): string =>
    `En depósito en el mercado: ${units} uds. en ${listings} anuncios, por las que se piden ${asking}`,
  feesBurnt: (fees: string): string => `Comisiones del mercado destruidas: ${fees}`,
  sources: 'De dónde sale',
  sinks: 'Adónde va',
  none: 'Nada en este periodo.',
  charts: { supply: 'Circulante', flows: 'Entradas y salidas', earners: 'Quién gana más' },
  inUtc: 'Los días se cuentan en UTC.',
};

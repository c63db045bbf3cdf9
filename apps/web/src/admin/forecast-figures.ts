import type { Texts } from '../texts';

export interface Place {
  readonly area: string;
  readonly level: number;
  readonly boss?: boolean;
}

interface Rates {
  readonly coinsPerHour: number;
  readonly xpPerHour: number;
}

export interface Moment {
  readonly seconds: number | null;
  readonly day: number | null;
}

export interface Forecast {
  readonly players: number;
  readonly hours: number;
  readonly cutShort: boolean;
  readonly minutesPerDay: number | null;
  readonly days: number | null;
  readonly stages: readonly (Place & Rates & { winRate: number })[];
  readonly gathering: readonly (Place & { coinsPerHour: number })[];
  readonly income: readonly (Rates & { source: keyof Texts['admin']['balance']['sources'] })[];
  readonly levels: readonly (Moment & { level: number })[];
  readonly items: readonly (Moment & { item: string })[];
  readonly clears: readonly (Moment & Place)[];
  readonly quests: readonly (Moment & { quest: string })[];
  readonly achievements: readonly (Moment & { achievement: string })[];
}

export interface Forecasts {
  readonly forecast: Forecast;
  readonly before?: Forecast;
}

export function clock(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

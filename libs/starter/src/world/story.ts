import type { QuestInput, RewardsInput } from '@fragua/contracts';
import { named, type Texts } from '../texts';
import { type Goal, goal } from './goals';

type Key = keyof Texts['quests'];
type Chapter = readonly [key: Key, minLevel: number, goals: Goal[], rewards: RewardsInput];

/** Each lesson pays with what the next one needs. */
const lessons = (t: Texts): Chapter[] => [
  ['primer_golpe', 1, [goal('defeat')], { coins: 50, xp: 10 }],
  ['de_compras', 1, [goal('buy')], { xp: 10, items: { brazal_gremio: 1 } }],
  ['de_punta_en_blanco', 1, [goal('equip')], { xp: 10, items: { pocion_vida: 2 } }],
  ['de_caceria', 1, [goal('defeat', 3)], { xp: 15, items: { pan: 3 } }],
  ['un_bocado', 1, [goal('use')], { xp: 10, items: { zurron_trasgo: 1 } }],
  ['lo_ajeno', 1, [goal('open')], { xp: 10, items: { pico_viejo: 1 } }],
  ['a_picar', 1, [goal('gather', 1, 'cobre_crudo')], { xp: 15, items: { carbon: 3 } }],
  ['primer_lingote', 1, [goal('smelt')], { xp: 15, items: { hacha_mellada: 1 } }],
  ['arbol_va', 1, [goal('gather', 1, 'madera')], { xp: 15, items: { cana_avellano: 1 } }],
  ['pican', 1, [goal('gather', 1, 'trucha')], { xp: 15, items: { madera: 2 } }],
  ['a_la_brasa', 1, [goal('craft')], { xp: 15, coins: 20 }],
  ['buen_negocio', 1, [goal('sell')], { xp: 15, coins: 20, items: { lingote_cobre: 2 } }],
  ['algo_mas_que_daga', 3, [goal('mutate')], { xp: 40, gems: 1, title: t.titles.aprendiz }],
];

/** A boss is asked for by `clear`, which also counts a win from before the quest began. */
const road = (t: Texts): Chapter[] => [
  ['aullidos', 2, [goal('defeat', 4, 'lobo_gris')], { xp: 40, items: { cuero: 2 } }],
  ['un_solo_ojo', 4, [goal('clear', 3, 'bosque')], { xp: 100, coins: 100, items: { pocion_vida: 3 } }],
  ['turno_de_noche', 6, [goal('defeat', 15, 'minero_esqueleto')], { xp: 150, items: { carbon: 10 } }],
  ['hierro_honrado', 6, [goal('smelt', 4, 'lingote_hierro')], { xp: 150, items: { cuero: 2 } }],
  ['sin_cabeza', 8, [goal('clear', 2, 'minas')], { xp: 250, coins: 300 }],
  [
    'falsas_salidas',
    11,
    [goal('defeat', 20, 'fuego_fatuo'), goal('defeat', 20, 'arana')],
    { xp: 300, items: { polvo_magico: 2 } },
  ],
  ['buen_temple', 11, [goal('craft', 2, 'lingote_acero')], { xp: 250, items: { cofre_minero: 1 } }],
  ['media_mina', 13, [goal('clear', 4, 'minas')], { xp: 500, coins: 600 }],
  [
    'el_paso',
    16,
    [goal('defeat', 30, 'bandolero'), goal('defeat', 30, 'lobo_blanco')],
    { xp: 500, items: { pocion_vida_grande: 5 } },
  ],
  ['luna_llena', 16, [goal('smelt', 6, 'lingote_plata')], { xp: 400, items: { seda_arana: 4 } }],
  ['el_examen', 19, [goal('clear', 2, 'picos')], { xp: 700, coins: 1200 }],
  ['santa_compana', 21, [goal('defeat', 50, 'anima')], { xp: 700, items: { cristal_escarcha: 3 } }],
  ['deshielo', 23, [goal('defeat', 50, 'trol_hielo')], { xp: 800, items: { arcon_helado: 2 } }],
  ['nidos_de_oro', 27, [goal('defeat', 50, 'grifo')], { xp: 900, coins: 2500 }],
  ['pastor_de_tormentas', 27, [goal('clear', 4, 'picos')], { xp: 1200, items: { elixir_anjana: 3 } }],
  ['puerta_tibia', 31, [goal('defeat', 60, t.tags.fire)], { xp: 1000, items: { obsidiana: 6 } }],
  ['metal_del_cielo', 31, [goal('smelt', 2, 'lingote_estelar')], { xp: 1000, items: { queimada: 2 } }],
  ['yunque_frio', 33, [goal('clear', 2, 'volcan')], { xp: 1500, items: { ascua_eterna: 1 } }],
  ['el_nido', 35, [goal('defeat', 20, 'cria_cuelebre')], { xp: 1500, items: { escama_dragon: 1 } }],
  ['la_llama', 35, [goal('clear', 3, 'volcan')], { xp: 3000, gems: 10, items: { tesoro_cuelebre: 1 } }],
];

const trades = (t: Texts): Chapter[] => [
  ['puerta_con_asa', 3, [goal('craft', 1, 'escudo_roble')], { xp: 50, coins: 60 }],
  ['veta_honda', 7, [goal('gather', 10, 'hierro_crudo')], { xp: 150, items: { azabache: 1 } }],
  ['hayas_altas', 9, [goal('gather', 10, 'tronco_haya')], { xp: 200, items: { seda_arana: 2 } }],
  ['rio_arriba', 12, [goal('gather', 10, 'salmon')], { xp: 300, items: { perla_rio: 1 } }],
  ['plata_de_mouros', 18, [goal('gather', 15, 'plata_cruda')], { xp: 500, gems: 1 }],
  ['la_poza', 21, [goal('gather', 12, 'esturion')], { xp: 600, items: { arqueta_hundida: 2 } }],
  ['el_tejo', 25, [goal('gather', 12, 'rama_tejo')], { xp: 800, items: { ambar: 2 } }],
  [
    'donde_cayo_la_estrella',
    29,
    [goal('gather', 3, 'mineral_estelar')],
    { xp: 1000, gems: 3, title: t.titles.manos_oro },
  ],
];

/** They pay no XP, so that the road's pace is the same for those who never duel. */
const rivals = (t: Texts): Chapter[] => [
  ['rival_tito', 3, [goal('duel_win', 1, 'Tito')], { items: { carta_erizo: 2, carta_urraca: 1, sobre_susurros: 1 } }],
  ['rival_remedios', 5, [goal('duel_win', 1, 'Remedios')], { items: { carta_colmena: 2, carta_anjana_del_claro: 1 } }],
  ['rival_gaspar', 9, [goal('duel_win', 1, 'Gaspar')], { items: { carta_polvorilla: 2, sobre_hondonegro: 1 } }],
  ['rival_maruxa', 16, [goal('duel_win', 1, 'Maruxa')], { items: { carta_reina_del_cierzo: 1, sobre_cumbres: 1 } }],
  ['rival_baltasar', 23, [goal('duel_win', 1, 'Baltasar')], { items: { carta_erupcion: 1, sobre_brasas: 1 } }],
  [
    'rival_leonor',
    29,
    [goal('duel_win', 1, 'Leonor')],
    { items: { carta_olalla_la_barrenera: 1, carta_cuelebre_anciano: 1 }, title: t.titles.mano_maestra },
  ],
];

export function story(t: Texts): QuestInput[] {
  const chain = (start: Key | null, chapters: readonly Chapter[]): QuestInput[] =>
    chapters.map(([key, minLevel, goals, rewards], place) => ({
      ...named(t.quests, key),
      type: 'story',
      after: chapters[place - 1]?.[0] ?? start,
      minLevel,
      goals,
      rewards,
    }));
  // What may take a day, an opponent or luck stands alone, so that it holds up no chain.
  return [
    ...chain(null, lessons(t)),
    ...chain(null, [['la_paga', 1, [goal('daily')], { xp: 10, items: { pan: 2 } }]]),
    ...chain('de_caceria', road(t)),
    ...chain('buen_negocio', trades(t)),
    ...chain('buen_negocio', [['una_partida', 3, [goal('duel_win')], { xp: 60, coins: 100 }]]),
    ...chain('una_partida', rivals(t)),
    ...chain('aullidos', [['a_por_gamusinos', 4, [goal('defeat', 1, 'gamusino')], { items: { bellota_dorada: 10 } }]]),
  ];
}

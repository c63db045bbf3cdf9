import type { Texts } from '../texts';

export const sets: Texts['sets'] = {
  susurros: 'Forest Whispers',
  hondonegro: 'Echoes of Blackdeep',
  cumbres: 'Frozen Summits',
  brasas: 'Volcano Embers',
};

export const collectibles: Texts['collectibles'] = {
  anjana_del_claro: ['Fairy of the Glade', 'Whoever chases her ends up walking in circles.'],
  limo_pegajoso: ['Sticky Slime', 'Soap will not shift it.'],
  erizo: ['Hedgehog', 'Hugs are welcome.'],
  trasgo_burlon: ['Jeering Goblin', 'First he trips you, then he tries your pockets.'],
  seta_dormilona: ['Drowsy Toadstool', 'One bite, and good night.'],
  urraca: ['Magpie', 'What the village has lost is in her nest.'],
  colmena: ['Beehive', 'Breaking it is the worst idea of the day.'],
  corro_de_hadas: ['Fairy Ring', 'You go in tired and come out dancing.'],
  gamusino_esquivo: ['Elusive Snipe', 'Everyone swears that they hit it.'],
  loba_madre: ['Mother Wolf', 'The pack does not forget.'],
  ojancano_furioso: ['Raging One-Eye', 'One eye is too few to tell friend from foe.'],

  olalla_la_barrenera: ['Olalla the Blaster', 'When she says run, run.'],
  canario: ['Canary', 'Its silence has saved many.'],
  picador: ['Hewer', 'What he chips off does not grow back.'],
  vagoneta: ['Mine Cart', 'Brakes were in the budget.'],
  puntal: ['Pit Prop', 'It creaks, but it holds.'],
  polvorilla: ['Powder Monkey', 'Says hello from afar, with a fuse.'],
  tejedora: ['Weaver', 'Nobody leaves her tunnel in a hurry.'],
  grisu: ['Firedamp', 'Who lit that?'],
  golem_de_ganga: ['Rubble Golem', 'Every blow gives it another edge.'],
  veta_madre: ['Mother Lode', 'Dig today, collect tomorrow.'],
  tarasca_hambrienta: ['Hungry Tarasque', 'It ate the night shift.'],

  nuberu_errante: ['Wandering Cloudherd', 'He throws hail from the next cloud along.'],
  rebeco: ['Chamois', 'To him it is all downhill.'],
  mastin: ['Mastiff', 'Counts the flock twice.'],
  hondero: ['Slinger', 'Up here, ammunition never runs short.'],
  helada: ['Hard Frost', 'Today all hands stay in pockets.'],
  anima_en_pena: ['Lost Soul', 'Snuff her out, and you carry her candle.'],
  trol_del_nevero: ['Snowfield Troll', 'Patches himself with a handful of snow.'],
  refugio: ['Mountain Hut', 'There is a fire, soup and a map.'],
  grifo_real: ['Royal Griffin', 'All stand still under its shadow.'],
  avalancha: ['Snowslide', 'It began with a sneeze.'],
  reina_del_cierzo: ['Queen of the North Wind', 'She never raises her voice. She lowers the temperature.'],

  forjador_de_ceniza: ['Ash Forger', 'He leaves a little of himself in every blow.'],
  pavesa: ['Cinder', 'In a hurry, and with good reason.'],
  diablillo_torpe: ['Clumsy Imp', 'It was an accident. Again.'],
  triton_de_lava: ['Lava Newt', 'The blister comes up the next day.'],
  fogonazo: ['Flare', 'For an instant, all is clear.'],
  pacto_de_ceniza: ['Ashen Pact', 'The small print burns.'],
  fuellera: ['Bellows Maid', 'Beside her, any ember thinks it is a bonfire.'],
  hierro_al_rojo: ['Red-Hot Iron', 'It has no handle.'],
  cuelebre_recien_nacido: ['Wyrm Hatchling', 'Yesterday it fitted in a pocket.'],
  erupcion: ['Eruption', 'The mountain has its say.'],
  cuelebre_anciano: ['Elder Wyrm', 'It yawns, and the valley burns.'],
};

export const packs: Texts['packs'] = {
  sobre_susurros: ['Whispers Pack', 'Three cards from the forest. Something stirs inside.'],
  sobre_hondonegro: ['Blackdeep Pack', 'Three cards from the mine. Do not open it by a candle.'],
  sobre_cumbres: ['Summits Pack', 'Three cards from the peaks, with the frost still on.'],
  sobre_brasas: ['Embers Pack', 'Three cards from the volcano. Hold it by a corner.'],
};

export const rivals: Texts['rivals'] = {
  tito: ['Tito the Potboy', 'Plays with one hand and serves with the other.'],
  remedios: ['Remedios the Herbalist', 'She has a tea for every defeat.'],
  gaspar: ['Gaspar the Powderman', 'He has shouted ever since that Tuesday.'],
  maruxa: ['Maruxa the Shepherdess', 'She has never lost a sheep or wasted a stone.'],
  baltasar: ['Baltasar the Stoker', 'His cards are toasted at the edges.'],
  leonor: ['Leonor the Unbeaten', 'She already knows what you will draw.'],
};

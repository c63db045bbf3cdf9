import type { Texts } from '../texts';

export const areas: Texts['areas'] = {
  bosque: [
    'Whispering Forest',
    'The Forge in the volcano has gone out, and the cold is creeping down on {guild}. The road there starts among these oaks.',
  ],
  minas: [
    'Blackdeep Mines',
    "The Forge's iron came from here. The picks still ring, though nobody has gone down for years.",
  ],
  picos: [
    'Blizzard Peaks',
    'A storm has stood over these summits for three winters, and storms do not stand still by themselves.',
  ],
  volcan: ['Heart of the Volcano', 'Here the Forge once burned. Something huge is snoring where the fire should be.'],
  cantera: [
    "Giants' Quarry",
    "The giants dig it by night, and leave what they don't need. Bring a pickaxe, and don't whistle.",
  ],
  rio: ["Naiads' River", 'It runs cold and full of secrets. A rod and some patience will get a few out of it.'],
  hayedo: ["Mossman's Grove", 'Its keeper lets you chop if you ask first. Bring an axe and your manners.'],
};

export const mobs: Texts['mobs'] = {
  limo_musgo: ['Moss Slime', 'It moves a foot an hour, and still it has caught you.'],
  trasgo: ['Thieving Goblin', 'He has a red cap, a limp, and an eye on your pockets.'],
  lobo_gris: ['Grey Wolf', 'If you can see one, another can see you.'],
  jabali: ['Grumpy Boar', 'It charges first and asks no questions later.'],
  gamusino: ['Snipe', 'Nobody has ever caught one. Today could be the day, {user}.'],
  ojancano: ['Old One-Eye', 'One eye, ten fingers on each hand, and an oak for a club.'],
  murcielago: ['Soot Bat', 'Every wingbeat leaves a black cloud.'],
  minero_esqueleto: ['Skeleton Miner', 'Nobody told him that the shift was over.'],
  arana: ['Tunnel Spider', 'It props up the galleries better than the miners did.'],
  fuego_fatuo: ["Will-o'-the-Wisp", 'It looks like the way out. It is not the way out.'],
  golem_escoria: ['Slag Golem', 'All that the mine threw away, back on its feet.'],
  capataz: ['The Headless Foreman', 'He is still giving orders. Nobody knows what with.'],
  tarasca: ['The Tarasque', "Six legs, a turtle's shell, and half the mine in her stomach."],
  lobo_blanco: ['White Wolf', 'That snowdrift just blinked.'],
  bandolero: ['Bandit of the Pass', 'Your money or your life. He also takes scarves.'],
  anima: ['Candle Wraith', 'It offers you a candle. Do not take it.'],
  trol_hielo: ['Ice Troll', 'Whatever you cut off freezes back on.'],
  grifo: ['Summit Griffin', 'Its shadow arrives a second before its claws.'],
  basajaun: ['The Wild Lord', 'He taught the first smiths their trade, and wants to see what you have learned.'],
  nuberu: ['The Cloudherd', 'He herds storms, and was paid in gold to park one over the Forge.'],
  salamandra: ['Salamander', 'It has been cold since the Forge went out, and you look nice and warm.'],
  diablillo: ['Bellows Imp', 'Three winters out of work, and in a foul mood.'],
  coloso: ['Obsidian Colossus', 'It was told to guard the door. It was not told from whom.'],
  cria_cuelebre: ['Wyrmling', 'Only twenty feet long. How sweet.'],
  herrero_ceniza: ['The Ashen Smith', 'The last master of the Forge, still beating a cold anvil.'],
  cuelebre: ['The Great Wyrm', 'It swallowed the First Flame to sleep warm. Wake it up, {user}.'],
};

export const abilities: Texts['abilities'] = {
  garrotazo: 'Club Smash',
  berrinche: 'Tantrum',
  chispazo: 'Spark',
  derrumbe: 'Cave-In',
  horas_extra: 'Overtime',
  dentellada: 'Great Bite',
  caparazon: 'Shell',
  soplo_helado: 'Icy Breath',
  alud: 'Avalanche',
  savia_vieja: 'Old Sap',
  rayo: 'Thunderbolt',
  granizada: 'Hailstorm',
  quemadura: 'Burn',
  rompecorazas: 'Armour Breaker',
  avivar_brasas: 'Stoke the Embers',
  coletazo: 'Tail Lash',
  aliento_de_la_fragua: 'Breath of the Forge',
};

export const tags: Texts['tags'] = {
  slime: 'slime',
  goblin: 'goblin',
  beast: 'beast',
  rare: 'rare',
  giant: 'giant',
  boss: 'boss',
  undead: 'undead',
  spirit: 'spirit',
  construct: 'construct',
  dragon: 'dragon',
  human: 'human',
  fire: 'fire',
};

export const raids: Texts['raids'] = {
  noche_ojancano: ['The Night of Old One-Eye', 'Village Sentry'],
  desfile_tarasca: ["The Tarasque's Parade", 'Spoilsport'],
};

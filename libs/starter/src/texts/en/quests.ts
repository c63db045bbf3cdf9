import type { Texts } from '../texts';

export const quests: Texts['quests'] = {
  la_paga: [
    'Pay Day',
    'The guild pays a wage just for turning up, and more if you never miss a day. Collect it with “daily”.',
  ],
  primer_golpe: [
    'The First Blow',
    'Brunia, the smith of {guild}, is looking for someone to light the Forge again. Only you turned up. Set out with “explore”, and “attack” until you win.',
  ],
  de_compras: [
    'A Spot of Shopping',
    'With your fists? Brunia sighs. Look in the “shop” and get something pointy: “buy dagger”.',
  ],
  de_punta_en_blanco: [
    'Dressed for the Job',
    'It protects nobody in your bag. Look at your “inventory” and put it all on: “equip dagger” and “equip guild armband”. Whatever wears out, “repair” mends.',
  ],
  de_caceria: [
    'The Hunt',
    "The road won't clear itself. With “hunt” you find a fight and have it, all in one go. HP comes back with time: see it in your “profile”.",
  ],
  un_bocado: [
    'A Bite to Eat',
    'You look dreadful. When you are short of HP, eat something: “use bread”. It works in the middle of a fight too.',
  ],
  lo_ajeno: [
    'Finders Keepers',
    "A goblin has lost his satchel. The decent thing would be to hand it back. Try “open goblin's satchel”.",
  ],
  a_picar: [
    'Pick It Up',
    'Metal does not grow in satchels, so Brunia hands you a pickaxe. Type “mine”. A vein takes a while to come back: “cooldowns” says how long.',
  ],
  primer_lingote: [
    'The First Ingot',
    'Rock, coal and a little patience: “smelt raw copper”. The furnace works on while you do something else.',
  ],
  arbol_va: ['Timber!', 'A smithy eats more wood than iron. Take the axe, ask nicely, and “chop”.'],
  pican: ['Any Luck?', 'It is supper time and the larder is bare. Go down to the river and “fish” for a trout.'],
  a_la_brasa: ['Over the Coals', 'Not raw, {user}. Look up “recipe grilled trout”, and then “craft grilled trout”.'],
  buen_negocio: ['A Fair Deal', 'What you can spare, the shop is short of. Part with something: “sell wood”.'],
  algo_mas_que_daga: [
    'More than a Dagger',
    'Last lesson: one weapon can become another. Take it off with “unequip dagger”, try “mutate dagger”, and equip what comes out. It brings a “skill” of its own.',
  ],
  una_partida: ['A Friendly Game', 'In the tavern, debts are settled at cards. Win a duel: to begin with, “duel bot”.'],
  rival_tito: ['The Corner Table', 'The potboy plays for his cards between rounds. Win them with “duel bot Tito”.'],
  rival_remedios: [
    'A Healing Hand',
    'The herbalist mends her side while yours wears down. Put your new cards in a deck with “deck-builder”, and then “duel bot Remedios”.',
  ],
  rival_gaspar: ['Short Fuse', 'The powderman waits for your units to bunch up. Do not oblige him: “duel bot Gaspar”.'],
  rival_maruxa: [
    "A Stone's Throw",
    'The shepherdess hits from afar and is in no hurry. Close the gap: “duel bot Maruxa”.',
  ],
  rival_baltasar: [
    'Playing with Fire',
    'Whoever strikes the stoker gets burnt. Make your blows few and heavy: “duel bot Baltasar”.',
  ],
  rival_leonor: [
    'The Last Hand',
    'Nobody remembers her losing, and each unit that she kills draws her a card: “duel bot Leonor”.',
  ],
  aullidos: [
    'Howls',
    'The cold has driven the wolves down to level 2 of the forest. They give warning before they bite: that is the time to “defend”.',
  ],
  un_solo_ojo: [
    'One Eye',
    "The mine's lantern hangs from Old One-Eye's ear. Find him with “boss whispering forest”. When he lifts his club, “defend”; when he starts a tantrum, cut it short with a “skill”.",
  ],
  turno_de_noche: [
    'The Night Shift',
    'With the lantern you can “explore blackdeep mines”. Somebody has to tell the miners to go home.',
  ],
  hierro_honrado: [
    'Honest Iron',
    "Copper won't take you very deep. Smelt some iron: Brunia wants to see you with a proper sword.",
  ],
  sin_cabeza: [
    'Heads Will Roll',
    'The skeletons keep digging because someone keeps giving orders. Make an appointment with the Foreman, on level 2.',
  ],
  falsas_salidas: [
    'False Exits',
    "One load is missing from the Foreman's ledger: the Forge's last coal. The trail goes down among cobwebs and lights that lie.",
  ],
  buen_temple: ['A Good Temper', 'Whatever ate that load left tooth marks in the rails. You are going to need steel.'],
  media_mina: [
    'Half the Mine',
    'The Tarasque swallowed the coal, the carts and the horn that opens the mountain pass. Just the horn will do.',
  ],
  el_paso: ['The Pass', 'The horn sounds, and the snow makes way. The wolves and the bandits do not.'],
  luna_llena: [
    'Full Moon',
    'Higher up there are things that steel goes through without bothering them. Brunia writes: silver, and plenty of it.',
  ],
  el_examen: [
    'The Examination',
    'The Wild Lord knows who put out the Forge, but he speaks only to smiths. The exam is a practical.',
  ],
  santa_compana: [
    'The Procession',
    "The wraiths were the Forge's stokers. For three winters they have sought a light for their candles. Give them rest.",
  ],
  deshielo: ['The Thaw', 'The trolls have built a wall across the summit path. Out of trolls.'],
  nidos_de_oro: [
    'Golden Nests',
    'The griffins line their nests with bitten coins. Somebody paid for this storm, and had enormous fangs.',
  ],
  pastor_de_tormentas: [
    'The Herder of Storms',
    'The Cloudherd holds the key to the Forge as a deposit. Terminate his contract.',
  ],
  puerta_tibia: ['The Lukewarm Door', 'The key turns. Inside, all that lived on the fire is hungry, and blames you.'],
  metal_del_cielo: [
    'Metal from the Sky',
    'Brunia has come all the way up with her anvil on her back. For what lies ahead, she says, only star metal will do.',
  ],
  yunque_frio: [
    'The Cold Anvil',
    "The Ashen Smith was Brunia's master. She cannot do it. She asks you without looking at you.",
  ],
  el_nido: ['The Nest', 'Now it is clear what it wanted all that heat for: it was brooding.'],
  la_llama: [
    'The First Flame',
    'It is just you and the Great Wyrm now. In {guild} they have laid a fire in every hearth.',
  ],
  puerta_con_asa: [
    'A Door with a Handle',
    'Wood and resin from the grove make an Oak Shield. And that makes a fine slam.',
  ],
  veta_honda: ['The Deep Vein', 'Level 2 of the quarry has iron and jet, for anyone with an Iron Pickaxe.'],
  hayas_altas: [
    'Tall Beeches',
    'The Mossman has marked some beeches that block his sun. It will take an Iron Axe, on level 2.',
  ],
  rio_arriba: ['Upstream', 'The salmon are laughing at your rod. Come back to level 2 with a Silk Rod.'],
  plata_de_mouros: [
    "Giants' Silver",
    'They have left the third gallery open. It may be a slip or an invitation: take a Silver Pickaxe.',
  ],
  la_poza: [
    'The Deep Pool',
    'In the pool on level 3 live sturgeon who knew your great-grandmother. They respect nothing but a Silver Rod.',
  ],
  el_tejo: [
    'The Yew',
    'In the heart of the grove stands a tree older than the Forge. With a Silver Axe, it will let you prune it.',
  ],
  donde_cayo_la_estrella: [
    'Where the Star Fell',
    'The quarry is no quarry: it is a crater. Go down to level 4 and see what the giants were after.',
  ],
  a_por_gamusinos: [
    'A Snipe Hunt',
    'The old hands send you into the forest to catch one, sniggering. Imagine their faces if you do.',
  ],
  ronda: ['On Patrol', 'Once round the roads, so that {guild} can sleep soundly.'],
  alimanas: ['Vermin', 'Something has been at the henhouse again.'],
  cesta_llena: ['A Full Basket', "Pickaxe, axe or rod: just don't come back empty-handed."],
  lena: ['Firewood', 'The nights have been long since the Forge went out.'],
  menu_del_dia: ['Dish of the Day', "The landlady has chalked up trout, and hasn't got any."],
  carbonero: ['More Coal', 'Brunia gets through a sack just warming her coffee.'],
  manos_a_la_obra: ['Busy Hands', 'An idle workshop gathers cobwebs, and the spiders here mean business.'],
  colada: ["The Day's Melt", "Don't let the furnace go cold."],
  jornal: ["A Day's Earnings", "Glory is all very well, but the baker won't take it."],
  descanse_en_paz: ['Rest in Peace', 'And this time, make it last.'],
  caza_mayor: ['Big Game', 'Bosses come back. Remind one of why it left.'],
  sorpresa: ['Surprise', 'A closed chest is only an uncomfortable stool.'],
  batida: ['The Sweep', 'The guild pays by the dozen.'],
  luces_fuera: ['Lights Out', 'Nobody can sleep with all those spirits glowing.'],
  encargo_real: ['A Rush Order', 'They wanted it yesterday, and they wanted it done well.'],
  cortafuegos: ['Firebreak', 'We do want the fire back, but without legs.'],
  semana_de_caza: ['Hunting Week', 'Seven days, and a lot of ground to cover.'],
  despensa: ['Stock the Larder', 'The winter is set to be a long one.'],
  sin_faltar: ['Good Attendance', 'Brunia takes the register, whatever she says.'],
  feria: ['The Fair', 'It is market day on Sunday, and the stall is bare.'],
  altos_hornos: ['Full Blast', 'Let them see the smoke from the next village.'],
  se_busca: ['Wanted', 'There is no room left for posters on the tavern door.'],
  diezmo: ['Takings', "The guild's treasurer wants to see numbers. Large ones, if possible."],
  gran_batida: ['The Great Sweep', 'The passes must be clear before the next snow.'],
};

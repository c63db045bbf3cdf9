import type { DeckResults, League, Simulation } from '@fragua/engine';

export function simulationReport({ games, wins, draws, seed, seats, rounds, roundLimit, decks }: Simulation): string {
  const deckRow = (deck: DeckResults, won: number): string[] => [
    labelOf(deck),
    String(won),
    share(won, games),
    share(deck.winsFirst, deck.gamesFirst),
    share(deck.winsSecond, games - deck.gamesFirst),
  ];
  return paragraphs(
    `Games: ${games}, with the seed ${plain(seed)}`,
    table(
      ['Deck', 'Wins', 'Win rate', 'Going first', 'Going second'],
      [deckRow(decks[0], wins[0]), deckRow(decks[1], wins[1])],
    ),
    `${seatLine(seats, draws, games)}\n` +
      `Rounds: median ${rounds.median}, mean ${rounds.mean}, from ${rounds.min} to ${rounds.max}. Ended by the round limit: ${roundLimit}.`,
    ...decks.map((deck) =>
      table(
        [labelOf(deck), 'Drawn', 'Played', 'Games played in', 'Win rate in those'],
        deck.cards.map((card) => [
          card.name,
          ...[card.drawn, card.played, card.games].map(String),
          share(card.wins, card.games),
        ]),
      ),
    ),
  );
}

export function leagueReport({ games, draws, seats, decks, pairings }: League): string {
  return paragraphs(
    table(
      ['Deck', 'Games', 'Wins', 'Win rate'],
      decks.map((deck) => [deck.name, String(deck.games), String(deck.wins), share(deck.wins, deck.games)]),
    ),
    seatLine(seats, draws, games),
    table(
      ['Pairing', 'Wins', 'First player', 'Median rounds'],
      pairings.map((one) => [
        one.decks.map(labelOf).join(' – '),
        one.wins.join(' – '),
        share(one.seats.first, one.games),
        String(one.rounds.median),
      ]),
    ),
  );
}

const BAR_WIDTH = 30;

/** Redraws one line of a terminal whenever the percentage changes, and wipes it at the end. */
export function progressBar(total: number, write: (text: string) => void): (played: number) => void {
  let shown = -1;
  return (played) => {
    const percent = Math.floor((100 * played) / total);
    if (percent === shown) return;
    shown = percent;
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * played) / total)).padEnd(BAR_WIDTH, '░');
    write(played < total ? `\r${bar} ${percent}% of ${total} games` : '\r\u001b[K');
  };
}

/** A name from a file must not move the cursor or break a line. */
export function plain(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

function labelOf({ name, strategy }: DeckResults): string {
  return strategy === 'bot' ? name : `${name} (${strategy})`;
}

function seatLine({ first, second }: Simulation['seats'], draws: number, games: number): string {
  return `The first player won ${share(first, games)} and the second ${share(second, games)}. Draws: ${draws}.`;
}

function share(part: number, whole: number): string {
  return whole === 0 ? '–' : `${((100 * part) / whole).toFixed(1)}%`;
}

function table(heading: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [heading, ...rows].map((row) => row.map(plain));
  const widths = heading.map((_, column) =>
    lines.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const aligned = (cell: string, column: number): string =>
    cell[column === 0 ? 'padEnd' : 'padStart'](widths[column] ?? 0);
  return lines.map((row) => row.map(aligned).join('  ')).join('\n');
}

function paragraphs(...parts: string[]): string {
  return `${parts.join('\n\n')}\n`;
}

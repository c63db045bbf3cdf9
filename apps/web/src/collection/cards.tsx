import type { VNode } from 'preact';
import { Screen } from '../parts/screen';
import { useTexts } from '../texts';
import { Album } from './album';
import { Shelf } from './shelf';

interface Props {
  readonly place: readonly string[];
  onCommand(id: string, rest?: string): void;
}

export function Cards({ place: [part, which], onCommand }: Props): VNode {
  const t = useTexts();
  const current = part === 'decks' ? part : 'sets';
  return (
    <Screen title={t.rooms.cards} tabs={{ room: 'cards', current, names: t.cards.tabs }}>
      {current === 'decks' ? <Shelf opened={which} /> : <Album opened={which} onCommand={onCommand} />}
    </Screen>
  );
}

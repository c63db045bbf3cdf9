import type { Contract, InputOf, ReplyOf } from './contract';
import type { Work } from './work';

/** For a query that has no refusal of its own. An outage throws by itself. */
export async function mustAsk<C extends Contract>(work: Work, query: C, input: InputOf<C>): Promise<ReplyOf<C>> {
  const answer = await work.ask(query, input);
  if (answer.status === 'refused') throw new Error(`${query.service}.${query.name} was refused: ${answer.code}`);
  return answer.data;
}

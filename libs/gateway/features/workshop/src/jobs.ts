import { crafting, type Field, type View } from '@fragua/contracts';
import {
  arg,
  type ChatCommand,
  COLORS,
  hidden,
  inRows,
  lines,
  optional,
  type Outcome,
  Pager,
} from '@fragua/gateway/chat';
import { type ItemAsset, secondsUntil } from '@fragua/kernel';
import { type Chat, chatCommand, noticeKind } from './texts';

const JOBS_PER_PAGE = 10;

function yieldText({ t, say }: Chat, product: ItemAsset, { made, failed }: crafting.Yield): string {
  return lines(
    made > 0 && t.workshop.made(say.lot({ asset: product, quantity: made })),
    failed > 0 && t.workshop.failed(say.number(failed), failed === 1),
  );
}

function batchView(chat: Chat, { kind, product, quantity, spent, job, result }: crafting.Batch): View {
  const { t, say } = chat;
  const used = `${t.workshop.icons[kind]} ${t.workshop.spent(say.goods(spent))}`;
  if (!job)
    return {
      text: lines(used, result && yieldText(chat, product, result)),
      color: result?.made ? COLORS.good : COLORS.bad,
    };
  const duration = say.duration(secondsUntil(job.endsAt, job.startedAt));
  return {
    text: lines(
      used,
      t.workshop.started(job.job, say.lot({ asset: product, quantity }), duration),
      job.successRate < 1 && t.workshop.odds(say.percent(job.successRate)),
    ),
    color: COLORS.waiting,
    controls: [[chat.button(t.workshop.seeJobs, 'jobs')]],
  };
}

function batchCommand(id: crafting.ProcessKind): ChatCommand {
  return chatCommand({
    id,
    topic: 'workshop',
    args: { item: arg.item, quantity: optional(arg.amount), batches: hidden(arg.number) },
    wording: (t) => t.workshop[id],
    run: (chat, input) => chat.answer(crafting[id], input, (batch) => batchView(chat, batch)),
  });
}

function jobField({ t, say, gateway }: Chat, { job, kind, product, quantity, finished, endsAt }: crafting.Job): Field {
  const left = secondsUntil(endsAt, gateway.clock.now());
  return {
    name: `${job} · ${t.workshop.icons[kind]} ${say.lot({ asset: product, quantity })}`,
    value: lines(say.bar(finished, quantity), left > 0 ? t.workshop.endsIn(say.duration(left)) : t.workshop.delivering),
  };
}

function showJobs(chat: Chat, page: number | undefined): Promise<Outcome> {
  const { t, say } = chat;
  const pager = new Pager(page, JOBS_PER_PAGE);
  return pager.answer(
    (paging) => chat.ask(crafting.jobs, { player: chat.player, ...paging }),
    (running) => {
      const { footer, controls } = pager.navigation(chat, 'jobs', {}, running);
      // A job's number is never used again, so an old button cannot cancel a later job.
      const buttons = running.rows.map(({ job }) =>
        chat.button(t.workshop.cancelJob(job), 'cancel', { job }, { style: 'danger' }),
      );
      if (buttons.length > 0) buttons.unshift(chat.button(t.workshop.refresh, 'jobs', { page }));
      return {
        title: t.workshop.jobsTitle(running.total, running.maxJobs),
        text: running.total === 0 ? t.workshop.noJobs(say) : undefined,
        fields: running.rows.map((job) => jobField(chat, job)),
        footer,
        color: COLORS.plain,
        controls: [...inRows(buttons), ...controls],
        replaces: true,
      };
    },
  );
}

const jobs = chatCommand({
  id: 'jobs',
  topic: 'workshop',
  outlasts: true,
  args: { page: optional(arg.number) },
  wording: (t) => t.workshop.jobs,
  run: (chat, { page }) => showJobs(chat, page),
});

const cancel = chatCommand({
  id: 'cancel',
  topic: 'workshop',
  outlasts: true,
  args: { job: optional(arg.name) },
  wording: (t) => t.workshop.cancel,
  run(chat, { job: typed }) {
    const { t, say } = chat;
    const [, number] = /^#?(\d{1,15})$/.exec(typed ?? '') ?? [];
    return chat.answer(
      crafting.cancelJob,
      number === undefined ? { item: typed } : { job: Number(number) },
      (ended) => ({
        text: lines(
          t.workshop.cancelled(ended.job),
          yieldText(chat, ended.product, ended),
          ended.refunded.length > 0 && t.workshop.refunded(say.goods(ended.refunded)),
        ),
        color: COLORS.plain,
      }),
    );
  },
});

export const jobCommands = [batchCommand('craft'), batchCommand('smelt'), jobs, cancel];

export const jobNotice = noticeKind({
  event: crafting.jobFinished,
  to: ({ player, cancelled }) => (cancelled ? [] : [player]),
  show: (chat, ended) => ({
    text: lines(
      `${chat.t.workshop.icons[ended.kind]} ${chat.t.workshop.finished(chat.say.player(ended.player), ended.job)}`,
      yieldText(chat, ended.product, ended),
    ),
    color: ended.made > 0 ? COLORS.good : COLORS.bad,
  }),
});

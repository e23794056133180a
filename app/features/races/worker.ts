// Searches off the main thread. Firmware cannot be sent, so the scenario is built again here.
import { build, searchRaces, type RaceReport, type Scenario } from '#engine';

export interface Request {
  scenario: Scenario;
  irq: string;
}

export type Reply = { kind: 'progress'; share: number } | { kind: 'done'; report: RaceReport };

const reply = (message: Reply): void => postMessage(message);

addEventListener('message', ({ data: { scenario, irq } }: MessageEvent<Request>) => {
  const search = searchRaces(build(scenario).firmware!, scenario, irq);
  let next = search.next();
  for (; !next.done; next = search.next()) reply({ kind: 'progress', share: next.value });
  reply({ kind: 'done', report: next.value });
});

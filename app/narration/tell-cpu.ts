import { BY_HAND, NONE, type View } from '#engine';
import type { Phrase } from '../i18n/text';
import { contextName, interruptName } from './names';
import type { EventOf } from './story';
import { text } from './text';

/** What runs in a context: its task, or else the context itself. */
function occupant(view: View, depth: number): Phrase | { task: number } {
  const { task, irq } = view.contexts.at(depth)!;
  return task === NONE ? contextName(view, irq) : { task };
}

export function tellPend(view: View, { irq, source, already, obstacle }: EventOf<'irqPend'>): Phrase {
  if (irq === BY_HAND) return text.phrase(obstacle === 'primask' ? 'handMasked' : 'handEnters');
  const pends = text.phrase(`${source}Pends`, { irq: interruptName(view, irq) });
  if (already) return text.phrase('pendAgain', { pends });
  const running = contextName(view, view.contexts.at(-1)!.irq);
  return text.phrase(obstacle ? `${obstacle}Holds` : 'nothingHolds', { pends, running });
}

export function tellEnter(view: View, { irq, from }: EventOf<'irqEnter'>): Phrase {
  if (irq === BY_HAND) return text.phrase('handEnters');
  const { name, level, isTimeDriver } = view.interrupts.find((interrupt) => interrupt.irq === irq)!;
  const args = { irq: isTimeDriver ? text.phrase('timeDriver', { name }) : name, level };
  if (from === 'code') return text.phrase('preempts', { ...args, frozen: occupant(view, -2) });
  return text.phrase(from === 'sleep' ? 'endsSleep' : 'tailChained', args);
}

export function tellReturn(view: View, { irq, tailChains }: EventOf<'irqReturn'>): Phrase {
  const previous = view.recent.at(-2)?.event;
  const inVain =
    previous?.kind === 'takeAll' &&
    view.settings.scheduler === 'default' &&
    !previous.moved &&
    view.executors[previous.executor].context === irq;
  const returns = text.phrase(irq === BY_HAND ? 'handReturns' : inVain ? 'returnsInVain' : 'returns', {
    irq: interruptName(view, irq),
  });
  if (tailChains) return text.phrase('returnChains', { returns });
  return text.phrase('returnResumes', { returns, resumed: occupant(view, -1) });
}

type SleepEvent = EventOf<'sleep' | 'stayAwake' | 'testWork' | 'chooseSleep' | 'leaveStop'>;

export function tellSleep(view: View, event: SleepEvent): Phrase {
  switch (event.kind) {
    case 'sleep': {
      const sleeps = text.phrase(`${event.instruction}Sleeps`);
      if (view.executors.some(({ stack }) => stack.length > 0))
        return text.phrase('sleepWithWork', { sleeps });
      return text.phrase(view.settled ? 'sleepForGood' : 'sleep', { sleeps });
    }
    case 'stayAwake':
      return text.phrase(event.instruction === 'wfe' ? 'eventRegisterSet' : 'maskedWakeUp');
    case 'testWork':
      return text.phrase(event.set ? 'workFlagSet' : 'workFlagClear');
    case 'chooseSleep': {
      const depth = text.phrase(`${event.depth}Depth`);
      return text.phrase('chooseSleep', { depth, reason: text.phrase(event.limit ?? 'noLimit') });
    }
    case 'leaveStop':
      return text.phrase('leaveStop', { depth: text.phrase(`${event.from}Depth`) });
  }
}

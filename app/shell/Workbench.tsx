import './workbench.css';
import clsx from 'clsx';
import { lazy, Suspense, type ReactNode } from 'react';
import { BoardPanel } from '../board/BoardPanel';
import { ControlsPanel } from '../controls/ControlsPanel';
import { DiagramPanel } from '../diagram/DiagramPanel';

import { InsideWake, OrInsideTask } from '../inside/Entrance';
import { LogPanel } from '../log/LogPanel';
import { CpuPanel } from '../nvic/CpuPanel';
import { NvicPanel } from '../nvic/NvicPanel';
import { MainLoop } from '../platform/Entrance';
import { PrimitivesPanel } from '../primitives/PrimitivesPanel';
import { RunQueuePanels } from '../queues/RunQueuePanels';
import { TimerQueuePanel } from '../queues/TimerQueuePanel';
import { useSession } from '../state/context';
import type { PanelName } from '../state/panels';
import { TaskPanel } from '../task/TaskPanel';
import { ProgressPanel } from '../threads/ProgressPanel';
import { hasNoExecutor } from '../threads/tell';
import { TimelinePanel } from '../timeline/TimelinePanel';
import { PanelSlot } from '../ui/Panel';
import { useMedia } from '../ui/use-media';
import { WakePathPanel } from '../wake-path/WakePathPanel';
import { Split, type Part } from './Split';

// The editor is a quarter of the page's weight, and stepping can start without it.
const EditorPanel = lazy(async () => ({ default: (await import('../editor/EditorPanel')).EditorPanel }));

interface Props {
  editorTools?: ReactNode;
  editorBanner?: ReactNode;
  editorFooter?: ReactNode;
  inPlaceOfEditor?: ReactNode;
  /** Puts the queues under the diagram, where something else takes part of the width. */
  twoColumns?: boolean;
}

/** Every panel that the session in context shows, filling its parent. */
export function Workbench({
  editorTools,
  editorBanner,
  editorFooter,
  inPlaceOfEditor,
  twoColumns,
}: Props): ReactNode {
  const outdated = useSession((state) => state.outdated);
  const bare = useSession(({ view }) => view !== null && hasNoExecutor(view));
  // On a low screen, a terminal under the editor would leave it only a few lines.
  const isLow = useMedia('(width >= 56rem) and (height < 50rem)');
  const hasTerminal = useSession(({ view }) => Boolean(view?.board.uarts.length));
  const board = { board: <BoardPanel /> };
  const boardAside = isLow && hasTerminal && !twoColumns;
  const source = together('source', 78, {
    editor: inPlaceOfEditor ?? (
      <Suspense fallback={<div className="panel" data-panel="editor" />}>
        <EditorPanel tools={editorTools} banner={editorBanner} footer={editorFooter} />
      </Suspense>
    ),
    ...(!boardAside && board),
    primitives: <PrimitivesPanel />,
  });
  const program = split('vertical', 33, [source, alone('log', 22, <LogPanel />)]);
  const tasks = together('card', 42, {
    diagram: bare ? (
      <ProgressPanel />
    ) : (
      <OrInsideTask>
        <DiagramPanel />
      </OrInsideTask>
    ),
    'wake-path': !bare && <WakePathPanel />,
    task: !bare && <TaskPanel />,
  });
  const machine = together('card machine', 25, {
    ...(boardAside && board),
    queues: !bare && (
      <>
        <InsideWake />
        <MainLoop />
        <RunQueuePanels />
      </>
    ),
    timers: !bare && <TimerQueuePanel />,
    nvic: <NvicPanel />,
    cpu: <CpuPanel />,
  });
  const beside = twoColumns ? [stacked(30, tasks, machine)] : [tasks, machine];
  const columns = split('horizontal', 80, [program, ...beside]);
  const controls = alone('controls', 0, <ControlsPanel />);
  const upper: Part = {
    panels: [...columns.panels, ...controls.panels],
    weight: columns.weight,
    content: (
      <>
        {columns.content}
        {controls.content}
      </>
    ),
  };
  return (
    <div className={clsx('workbench', { outdated })}>
      <Split orientation="vertical" parts={[upper, alone('timeline', 20, <TimelinePanel />)]} />
    </div>
  );
}

function alone(name: PanelName, weight: number, panel: ReactNode): Part {
  return { panels: [name], weight, content: <PanelSlot name={name}>{panel}</PanelSlot> };
}

function together(className: string, weight: number, panels: Partial<Record<PanelName, ReactNode>>): Part {
  const names = Object.keys(panels) as PanelName[];
  const slots = names.map((name) => (
    <PanelSlot key={name} name={name}>
      {panels[name]}
    </PanelSlot>
  ));
  return { panels: names, weight, content: <div className={className}>{slots}</div> };
}

function stacked(weight: number, upper: Part, lower: Part): Part {
  const content = (
    <div className="stacked">
      {upper.content}
      {lower.content}
    </div>
  );
  return { panels: [...upper.panels, ...lower.panels], weight, content };
}

function split(orientation: 'horizontal' | 'vertical', weight: number, parts: Part[]): Part {
  return {
    panels: parts.flatMap(({ panels }) => panels),
    weight,
    content: <Split orientation={orientation} parts={parts} />,
  };
}

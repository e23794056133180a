import { StateEffect, StateField, type Range, type Text } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import type { TaskView, View } from '#engine';
import { colourVariable } from '../task/colour';

/** A line shows this many chips, and counts the rest. */
const MOST_CHIPS = 6;

/** The chips of the tasks that are on one line. */
class TaskMarks extends WidgetType {
  private readonly signature: string;

  constructor(private readonly tasks: TaskView[]) {
    super();
    this.signature = JSON.stringify(tasks.map(({ id, name, label, onCpu }) => [id, name, label, onCpu]));
  }

  override eq(other: TaskMarks): boolean {
    return other.signature === this.signature;
  }

  toDOM(): HTMLElement {
    const marks = Object.assign(document.createElement('span'), {
      className: 'task-marks',
      ariaHidden: 'true',
    });
    for (const task of this.tasks.slice(0, MOST_CHIPS)) {
      const chip = marks.appendChild(document.createElement('span'));
      chip.className = `chip small ${task.onCpu === 'preempted' ? 'preempted' : 'solid'}`;
      chip.textContent = chip.dataset.task = task.label;
      chip.title = chip.dataset.slot = task.name;
      chip.style.setProperty('--task', `var(${colourVariable(task)})`);
    }
    if (this.tasks.length > MOST_CHIPS) marks.append(`+${this.tasks.length - MOST_CHIPS}`);
    return marks;
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

/** The line that the CPU is on, or at which the program stopped. */
export function currentLine({ halt, contexts }: View): number | null {
  return halt && halt.kind !== 'exit' ? halt.line : (contexts.at(-1)!.location?.line ?? null);
}

function decorate(doc: Text, view: View): DecorationSet {
  const byLine = new Map<number, TaskView[]>();
  // Those on the CPU come first, so that a crowd never hides them.
  for (const task of view.tasks.toSorted((a, b) => Number(!a.onCpu) - Number(!b.onCpu))) {
    if (task.location) byLine.set(task.location.line, [...(byLine.get(task.location.line) ?? []), task]);
  }
  const ranges: Range<Decoration>[] = [...byLine].map(([line, tasks]) =>
    Decoration.widget({ widget: new TaskMarks(tasks), side: 1 }).range(doc.line(line).to),
  );
  const line = currentLine(view);
  const look = view.halt && view.halt.kind !== 'exit' ? 'halted-line' : 'current-line';
  if (line) ranges.push(Decoration.line({ class: look }).range(doc.line(line).from));
  return Decoration.set(ranges, true);
}

/** The view must be of the text that the editor holds. Null takes the marks away. */
export const showMarks = StateEffect.define<View | null>();

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { effects, changes, newDoc }) {
    const shown = effects.findLast((effect) => effect.is(showMarks));
    if (!shown) return decorations.map(changes);
    return shown.value ? decorate(newDoc, shown.value) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

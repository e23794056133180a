import { useEffect } from 'react';
import { isTrace, pasteTrace, showTrace } from '../traces/opened';
import { readScenarioFile, readTextFile } from './files';
import type { Workspace } from './workspace';

/** A program joins the user's own. A board's trace is only shown. */
export async function openFiles(workspace: Workspace, files: File[]): Promise<void> {
  for (const file of files) {
    if (await isTrace(file)) showTrace(file);
    else await openProgram(workspace, file);
  }
}

async function openProgram(workspace: Workspace, file: File): Promise<void> {
  const content = await readTextFile(file);
  const scenario = content === null ? null : readScenarioFile(content, file.name);
  if (!scenario) return;
  workspace.add(scenario, file.name);
  showTrace(null);
}

/** Opens the files that are dropped, and the traces that are pasted, anywhere on the page. */
export function useDropAndPaste(workspace: Workspace): void {
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void openFiles(workspace, [...event.dataTransfer.files]);
    };
    const onPaste = (event: ClipboardEvent): void => {
      if (!pasteTrace(event.clipboardData?.getData('text/plain') ?? '')) return;
      event.preventDefault();
      event.stopPropagation();
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('dragover', onDrag, { signal });
    addEventListener('drop', onDrag, { signal });
    // It must come before the editor, which would put the trace in the program's place.
    addEventListener('paste', onPaste, { signal, capture: true });
    return () => listening.abort();
  }, [workspace]);
}

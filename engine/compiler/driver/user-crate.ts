import { stopsTheBuild, USER_FILE, type Diagnostic } from '../../base/diagnostic';
import { PLAIN_TARGET } from '../../base/target/target';
import { CrateGraph } from './crate-graph';
import { projectOf, type Project } from './project';
import { SourceCrate } from './source-crate';

export class UserCrate extends SourceCrate {
  private readonly reported = new Set<string>();

  constructor(source: string | Project, features: readonly string[], target = PLAIN_TARGET) {
    const project = projectOf(source);
    const graph = new CrateGraph(project, target);
    super('user', graph, { name: 'playground', rootFile: USER_FILE, features, edition: project.edition });
  }

  /** A macro may repeat one piece of text, and a stretch of text gets one error, or one for each borrow that it upsets. So does a missing crate or item. */
  report(diagnostic: Diagnostic): void {
    const { span, message } = diagnostic;
    const isAbsence = message.code === 'missingCrate' || message.code === 'missingItem';
    const key = isAbsence
      ? JSON.stringify(message.args)
      : `${span.file} ${span.start} ${span.end} ${stopsTheBuild(diagnostic)} ${diagnostic.labels && message.rustc}`;
    if (!this.reported.has(key) && !this.hasTooManyErrors) this.diagnostics.push(diagnostic);
    this.reported.add(key);
  }
}

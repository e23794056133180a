import type { Target } from '../../base/target/target';
import { PANIC_HANDLER, remarkOnExport, REMARKS } from '../../library/remarks';
import type { Settings } from '../../machine/settings';
import type { Diagnostic, Span } from '../../base/diagnostic';
import { bodyOf } from '../infer/body';
import { forEachExpr } from '../typed/walk';
import { fnSyntax, type BodyOwner, type FnDef } from '../resolve/definitions';
import type { Attribute } from '../syntax/ast';
import type { CheckedProgram, Expr } from '../typed/tree';

export interface Remarks {
  /** Each kind once, where it first applies. */
  diagnostics: Diagnostic[];
  /** The platform whose own executor the program names. */
  platform?: Settings['platform'];
  /** Whether it uses an item that is marked `#[names_tasks]`. */
  namesTasks: boolean;
}

/** Finds the program's uses of library items that are marked `#[remark = "name"]` or `#[platform = "name"]`. */
export function remarksOn(program: CheckedProgram, settings: Settings, target: Target): Remarks {
  const uses = new Map<string, Span>();
  let platform: Settings['platform'] | undefined;
  let namesTasks = false;

  function visit(expr: Expr): void {
    if (expr.kind === 'closure') forEachExpr(expr.def.body.value, visit);
    for (const { name, value } of attributesUsedBy(expr)) {
      if (name === 'platform') platform = value as Settings['platform'];
      if (name === 'names_tasks') namesTasks = true;
      if (name === 'remark' && value && expr.span.start < (uses.get(value)?.start ?? Infinity))
        uses.set(value, expr.span);
    }
  }
  const owners: BodyOwner[] = [...program.functions.filter((def) => fnSyntax(def)?.body), ...program.statics];
  for (const owner of owners) forEachExpr(bodyOf(owner).value, visit);

  const diagnostics = [...uses].flatMap(([name, span]) => {
    const remark = REMARKS[name]({ ...settings, platform: platform ?? settings.platform }, target);
    return remark ? { ...remark, span } : [];
  });
  return { diagnostics: [...diagnostics, ...program.functions.flatMap(remarkOnHook)], platform, namesTasks };
}

function remarkOnHook(def: FnDef): Diagnostic[] {
  if (def.attributes.some(({ name }) => name.endsWith('panic_handler')))
    return [{ ...PANIC_HANDLER, span: def.span }];
  const exported = def.attributes.find(({ name }) => name === 'no_mangle' || name === 'export_name');
  const remark = exported && !def.role && remarkOnExport(exported.value ?? def.name);
  return remark ? [{ ...remark, span: def.span }] : [];
}

function attributesUsedBy(expr: Expr): Attribute[] {
  if (expr.kind === 'function' && expr.type.kind === 'fnItem') return expr.type.def.attributes;
  if (expr.kind === 'construct')
    return expr.fields.flatMap(({ index }) => expr.variant.fields[index].syntax.attributes);
  if (expr.kind !== 'field' || expr.base.type.kind !== 'adt') return [];
  return expr.base.type.def.variants[0].fields[expr.index].syntax.attributes;
}

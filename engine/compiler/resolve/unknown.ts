/** Reports names that lead nowhere. What the library lacks is `unsupported`, since real Rust may well have it. */
import { CRATE_NAMES } from '../../library/sources';
import type * as ast from '../syntax/ast';
import type { Advice } from './crate';
import type { Def, Namespace, Scope } from './definitions';
import { messages } from './messages';
import { enclosingModules, lookUpMember, namesIn, NAMESPACES, preludeModule } from './names';
import { CHIP_CRATE, didYouMean, suggestImport } from './suggestions';

const DRIVERS =
  /^(spi[ms]?|[qox]spi|i2[cs]|twi[ms]|usb|adc|saadc|dac|can|eth|net|pwm|tim|timer|ipcc|pio|dma|flash|nvmc|rng|rtc|wdg|wdt|watchdog|sdmmc|sai|pdm|qdec|radio|crc|hash|cryp|tsc|cyw(43)?|lora)(_|$)/;

const NEEDS_ALLOCATOR = new Set(['alloc', 'Box', 'Vec', 'String', 'Rc', 'Arc', 'vec', 'format']);

export function driverAdvice(name: string): Advice | null {
  return DRIVERS.test(name.toLowerCase().replace(/^embassy_|(?<!\d)\d{1,2}$/g, ''))
    ? { help: messages.driverHelp() }
    : null;
}

export function reportMissingCrate(segment: ast.Identifier, scope: Scope): void {
  const { name, span } = segment;
  const { crate } = scope.module;
  if (NEEDS_ALLOCATOR.has(name))
    return crate.unsupported(span, messages.heap({ name }), { help: messages.heapHelp() });
  const advice = driverAdvice(name) ?? didYouMean(segment, [...CRATE_NAMES, ...namesIn(scope.module)]);
  crate.unsupported(span, messages.missingCrate({ name }), { help: messages.missingCrateHelp(), ...advice });
}

export function reportUnknownName(
  path: ast.Path,
  namespace: Namespace,
  scope: Scope,
  locals: string[],
): void {
  const [segment] = path.segments;
  const { name, span } = segment;
  const { crate } = scope.module;
  if (crate.hasTooManyErrors) return;
  const importing =
    locals.length > 0 && /^[a-z]/.test(name) && didYouMean(segment, locals).help
      ? null
      : suggestImport(name, namespace, scope.module);
  const looksLikeCrate = path.global || (path.segments.length > 1 && /^[a-z]/.test(name));
  if (!importing && (looksLikeCrate || NEEDS_ALLOCATOR.has(name))) return reportMissingCrate(segment, scope);
  const glob = !importing && /^[A-Z]/.test(name) && libraryGlob(scope);
  if (glob) {
    return crate.unsupported(
      span,
      messages.missingFromGlob({ name, path: glob }),
      didYouMean(segment, namesInScope(scope, namespace)),
    );
  }
  const message = namespace === 'macro' ? messages.unknownMacro({ name }) : messages.unknownName({ name });
  crate.error(
    span,
    message,
    importing ?? didYouMean(segment, [...locals, ...namesInScope(scope, namespace)]),
  );
}

/** The path of a `use ..::*` from a chip's crate, whose real module has many more names than ours. */
function libraryGlob(scope: Scope): string | undefined {
  return enclosingModules(scope.module)
    .flatMap((module) => module.imports.get('*') ?? [])
    .map(({ syntax }) => syntax.segments.map(({ name }) => name))
    .find(([first]) => CHIP_CRATE.test(first))
    ?.join('::');
}

function namesInScope(scope: Scope, namespace: Namespace): string[] {
  const containers = [...enclosingModules(scope.module), preludeModule(scope.module.crate)];
  const names = containers.flatMap((container) =>
    namesIn(container).filter((name) => lookUpMember(container, name, namespace)),
  );
  if (namespace !== 'macro')
    return [...names, ...(scope.owner?.generics.params ?? []).map(({ name }) => name)];
  for (let chain = scope.macros; chain; chain = chain.earlier) names.push(chain.def.name);
  return names;
}

export function reportMissingMember(
  container: Def,
  segments: ast.Identifier[],
  index: number,
  scope: Scope,
): void {
  const { crate } = scope.module;
  const segment = segments[index];
  const { name, span } = segment;
  const spell = (length: number): string =>
    segments
      .slice(0, length)
      .map((part) => part.crate ?? part.name)
      .join('::');
  const isPublic = (candidate: string): boolean =>
    NAMESPACES.some((namespace) => lookUpMember(container, candidate, namespace)?.visibleIn === null);
  if ('crate' in container && container.crate.isLibrary) {
    const advice = driverAdvice(name) ?? didYouMean(segment, namesIn(container).filter(isPublic));
    crate.unsupported(span, messages.missingItem({ path: spell(index + 1) }), advice);
  } else if (!isPublic(name) && NAMESPACES.some((namespace) => lookUpMember(container, name, namespace))) {
    crate.error(span, messages.privateItem({ name }), { help: messages.privateItemHelp() });
  } else {
    crate.error(
      span,
      messages.unknownMember({ name, container: spell(index) }),
      didYouMean(segment, namesIn(container)),
    );
  }
}

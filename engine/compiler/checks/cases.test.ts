import { expect, test } from 'vitest';
import { foundErrors, markedErrors } from '../../testing/marks';
import { diagnose } from '../infer/check.testing';

const CASES = import.meta.glob('./cases/*.rs', { query: '?raw', import: 'default', eager: true });

test.each(Object.entries(CASES))('%s has errors where rustc has them, and no others', (_, source) => {
  expect(foundErrors(source, diagnose(source))).toEqual(markedErrors(source));
});

import type { Span } from '../../../base/diagnostic';
import type { Block, Bounds, Expression, Type } from '../ast';
import { Parser, type ParseOptions, type Restrictions } from '../parser';
import type { Token } from '../tokens';
import { parseExpression } from './expressions';
import { parseBounds } from './generics';
import { parseBlock } from './statements';
import { parseType } from './types';

export class RustParser extends Parser {
  expression(restrictions?: Restrictions): Expression {
    return parseExpression(this, restrictions);
  }

  type(allowPlus?: boolean): Type {
    return parseType(this, allowPlus);
  }

  bounds(): Bounds {
    return parseBounds(this);
  }

  block(): Block {
    return parseBlock(this);
  }

  over(tokens: Token[], span: Span, options: ParseOptions): Parser {
    return parserOver(tokens, span, options);
  }
}

/** A parser of loose tokens, such as a file's or a macro's output. */
export function parserOver(tokens: Token[], span: Span, options: ParseOptions): Parser {
  return new RustParser({ kind: 'fragment', fragment: 'item', tokens, span }, options);
}

import type { Diagnostic, Span } from '../../base/diagnostic';
import { LATEST_EDITION, type Edition } from '../../base/edition';
import type { Literal } from './ast';
import { TreeBuilder } from './delimiters';
import { attempt, error, fail, refuse } from './errors';
import { MAX_SOURCE_LENGTH, MAX_SYNTAX_ERRORS } from './limits';
import { characterLiteral, numberLiteral, stringLiteral, type QuotePrefix } from './literals';
import { messages } from './messages';
import type { Token } from './tokens';

const PREAMBLE = /\uFEFF?(?:#!(?!\s*\[).*)?/y;
const WHITESPACE = /\p{Pattern_White_Space}+/uy;
const WORD = /[\p{XID_Start}_]\p{XID_Continue}*/uy;
const NUMBER =
  /0x[\da-fA-F_]*|0[ob][\d_]*|\d[\d_]*(?:\.(?![._\p{XID_Start}])(?:\d[\d_]*)?)?(?:[eE][+-]?_*\d[\d_]*)?/uy;
const PUNCTUATION = /<<=|>>=|\.\.[.=]?|::|->|=>|&&|\|\||<<|>>|[-+*/%^&|<>=!]=?|[@.,;:#$?~]/y;
const REST_OF_LINE = /[^\n]*/y;
const HASHES_AND_QUOTE = /#*"/y;
const CHARACTER = /'(?:\\.|[^'\\\n])*'/uy;
const STRING_PREFIX = /^([bc]?)(r?)$/;

/** Characters that word processors and Chinese input methods type, which NFKC does not map to ASCII. */
const LOOK_ALIKES = new Map(
  Object.entries({
    '“': '"',
    '”': '"',
    '‘': "'",
    '’': "'",
    '。': '.',
    '【': '[',
    '】': ']',
    '《': '<',
    '》': '>',
    '–': '-',
    '−': '-',
  }),
);

/** Splits a file into token trees. Gives null, and adds to `diagnostics`, if it cannot. */
export function tokenize(
  text: string,
  file: number,
  diagnostics: Diagnostic[],
  edition = LATEST_EDITION,
): Token[] | null {
  const errorsBefore = diagnostics.length;
  const tokens = attempt(diagnostics, () => new Lexer(text, file, diagnostics, edition).run());
  return diagnostics.length === errorsBefore ? tokens : null;
}

class Lexer {
  private readonly tree: TreeBuilder;
  private start = 0;
  private position = 0;
  private metUnknownCharacter = false;

  constructor(
    private readonly text: string,
    private readonly file: number,
    private readonly diagnostics: Diagnostic[],
    private readonly edition: Edition,
  ) {
    this.tree = new TreeBuilder(text);
  }

  run(): Token[] | null {
    if (this.text.length > MAX_SOURCE_LENGTH) {
      refuse(this.span(), messages.sourceTooLong({ limit: MAX_SOURCE_LENGTH }));
    }
    this.skip(PREAMBLE);
    while (this.position < this.text.length) {
      if (this.diagnostics.length >= MAX_SYNTAX_ERRORS) return null;
      this.start = this.position;
      this.scan(this.text[this.position]);
    }
    return this.metUnknownCharacter ? null : this.tree.finish();
  }

  private scan(character: string): void {
    switch (character) {
      case ' ':
      case '\n':
        this.position++;
        return;
      case '(':
      case '[':
      case '{':
        this.position++;
        // An unknown character may have been meant as a delimiter, so pairing the rest would mislead.
        if (!this.metUnknownCharacter) this.tree.open(character, this.span());
        return;
      case ')':
      case ']':
      case '}':
        this.position++;
        if (!this.metUnknownCharacter) this.tree.close(character, this.span());
        return;
      case '"':
        return this.string('');
      case "'":
        return this.lifetimeOrCharacter();
      case '/':
        if (this.text[this.position + 1] === '/') return this.lineComment();
        if (this.text[this.position + 1] === '*') return this.blockComment();
    }
    if (this.skip(WORD)) this.word();
    else if (this.skip(PUNCTUATION)) this.punctuation();
    else if (this.skip(NUMBER)) this.number();
    else if (!this.skip(WHITESPACE)) this.unknownCharacter();
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    if (!pattern.test(this.text)) return false;
    this.position = pattern.lastIndex;
    return true;
  }

  private span(): Span {
    return { file: this.file, start: this.start, end: this.position };
  }

  private lexeme(): string {
    return this.text.slice(this.start, this.position);
  }

  private lineComment(): void {
    this.skip(REST_OF_LINE);
    const comment = this.lexeme();
    const inner = comment[2] === '!';
    if (inner || (comment[2] === '/' && comment[3] !== '/')) {
      this.tree.add({ kind: 'doc', text: comment.slice(3).trimEnd(), inner, span: this.span() });
    }
  }

  private blockComment(): void {
    const marks = /\/\*|\*\//g;
    marks.lastIndex = this.position += 2;
    for (let depth = 1; depth > 0;) {
      const mark = marks.exec(this.text) ?? fail(this.span(), messages.unterminatedComment());
      depth += mark[0] === '/*' ? 1 : -1;
    }
    this.position = marks.lastIndex;
    const comment = this.lexeme();
    if (/^\/\*(!|\*[^*/])/.test(comment)) {
      this.tree.add({
        kind: 'doc',
        text: comment.slice(3, -2),
        inner: comment[2] === '!',
        span: this.span(),
      });
    }
  }

  /** `...` is how edition 2018 may write the `..=` of a pattern. */
  private punctuation(): void {
    const text = this.lexeme();
    this.tree.add({
      kind: 'punctuation',
      text: text === '...' && this.edition < 2021 ? '..=' : text,
      span: this.span(),
    });
  }

  private word(): void {
    const word = this.lexeme();
    const next = this.text[this.position];
    if (next === '"' || next === '#' || next === "'") this.prefixed(word, next);
    else this.identifier(word, word === 'gen' && this.edition < 2024);
  }

  private identifier(name: string, raw: boolean): void {
    this.tree.add({ kind: 'identifier', name: name.normalize(), raw, hygiene: null, span: this.span() });
  }

  /** A word that touches a quote or `#` is a prefix, as in `b"..."` or `r#type`. */
  private prefixed(word: string, next: string): void {
    const isReserved = this.edition >= 2021;
    const match = isReserved || word[0] !== 'c' ? STRING_PREFIX.exec(word) : null;
    if (word === 'b' && next === "'") return this.character('b');
    if (match && !match[2] && next === '"') return this.string(match[1] as QuotePrefix);
    if (match?.[2] && this.skip(HASHES_AND_QUOTE)) return this.rawString(match[1] as QuotePrefix);
    if (word === 'r' && next === '#') {
      this.position++;
      if (this.skip(WORD)) return this.identifier(this.lexeme().slice(2), true);
    }
    if (isReserved) fail(this.span(), messages.unknownPrefix({ prefix: word }));
    this.identifier(word, false);
  }

  private string(prefix: QuotePrefix): void {
    const from = ++this.position;
    let end = from;
    while (this.text[end] !== '"') {
      if (end >= this.text.length) fail(this.span(), messages.unterminatedString());
      end += this.text[end] === '\\' ? 2 : 1;
    }
    this.position = end + 1;
    this.literal((span) => stringLiteral(this.text.slice(from, end), prefix, false, span));
  }

  private rawString(prefix: QuotePrefix): void {
    const from = this.position;
    const closer = `"${this.lexeme().slice(prefix.length + 1, -1)}`;
    const end = this.text.indexOf(closer, from);
    if (end < 0) fail(this.span(), messages.unterminatedRawString());
    this.position = end + closer.length;
    this.literal((span) => stringLiteral(this.text.slice(from, end), prefix, true, span));
  }

  private lifetimeOrCharacter(): void {
    this.position += this.edition >= 2021 && this.text.startsWith("'r#", this.position) ? 3 : 1;
    if (this.skip(WORD) && this.text[this.position] !== "'") {
      this.tree.add({
        kind: 'lifetime',
        name: this.lexeme().replace('r#', ''),
        hygiene: null,
        span: this.span(),
      });
    } else {
      this.position = this.start;
      this.character('');
    }
  }

  private character(prefix: '' | 'b'): void {
    if (!this.skip(CHARACTER))
      fail({ ...this.span(), end: this.position + 1 }, messages.unterminatedCharacter());
    this.literal((span) => characterLiteral(this.lexeme().slice(prefix.length + 1, -1), prefix, span));
  }

  private number(): void {
    const digits = this.lexeme();
    const suffix = this.skip(WORD) ? this.lexeme().slice(digits.length) : null;
    this.literal((span) => numberLiteral(digits, suffix, span));
  }

  private literal(decode: (span: Span) => Literal): void {
    const [span, end] = [this.span(), this.position];
    let literal = attempt(this.diagnostics, () => decode(span));
    if (literal && this.skip(WORD))
      literal = { kind: 'suffixed', suffix: this.text.slice(end, this.position) };
    if (literal)
      this.tree.add({ kind: 'literal', literal, text: this.lexeme(), hygiene: null, span: this.span() });
  }

  private unknownCharacter(): void {
    const character = String.fromCodePoint(this.text.codePointAt(this.position)!);
    // A run of odd spaces, as in code copied from a web page, is one mistake.
    do this.position += character.length;
    while (this.text.startsWith(character, this.position));
    this.metUnknownCharacter = true;

    const isVisible = /[\p{L}\p{N}\p{P}\p{S}]/u.test(character);
    const shown = isVisible ? character : `\\u{${character.codePointAt(0)!.toString(16)}}`;
    const diagnostic = error(this.span(), messages.unknownToken({ text: shown }));
    const ascii = LOOK_ALIKES.get(character) ?? character.normalize('NFKC');
    if (ascii !== character && /^[ -~]$/.test(ascii)) {
      diagnostic.help = messages.lookAlike({ text: ascii });
      diagnostic.fix = [
        {
          start: this.start,
          end: this.position,
          text: ascii.repeat(this.lexeme().length / character.length),
        },
      ];
    }
    this.diagnostics.push(diagnostic);
  }
}

import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** Every colour is one of the page's variables, so this one theme serves for light and dark. */
export const theme: Extension = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.self], color: 'var(--code-keyword)' },
      { tag: [tags.typeName, tags.namespace, tags.macroName], color: 'var(--code-type)' },
      { tag: [tags.string, tags.character], color: 'var(--code-string)' },
      { tag: [tags.number, tags.bool], color: 'var(--code-number)' },
      { tag: [tags.comment, tags.meta], color: 'var(--muted)' },
    ]),
  ),
  EditorView.theme({
    '&': { height: '100%', fontSize: '0.8125rem' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--mono)', fontVariantLigatures: 'none', lineHeight: '1.55' },
    '.cm-content': { caretColor: 'var(--ink)' },
    '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--muted)', cursor: 'pointer' },
    '.cm-tooltip': {
      border: '1px solid var(--line-strong)',
      borderRadius: '0.4rem',
      background: 'var(--surface)',
      boxShadow: 'var(--shadow)',
      maxWidth: '36rem',
    },
  }),
];

import { expect, test } from 'vitest';
import { embedSnippet, readEmbedOptions, USUAL_PANELS } from './embed-options';

test('a snippet holds its options, beside the folder and the fragment of its link', () => {
  const options = { panels: ['log', 'wake-path'], step: 'poll', lang: 'zh', theme: 'dark' };
  const [, source] = /src="(.*?)"/.exec(embedSnippet('https://example.org/a/b/#scenario=1.AA', options));
  const url = new URL(source.replaceAll('&amp;', '&'));
  expect([url.pathname, url.hash, url.searchParams.has('embed')]).toEqual(['/a/b/', '#scenario=1.AA', true]);
  expect(readEmbedOptions(url.search)).toEqual({ options, misspellings: [] });
});

test('a value that is not known is reported, and the rest still holds', () => {
  const { options, misspellings } = readEmbedOptions('?embed&panels=constructor&theme=dark&lang=fr');
  expect(options).toEqual({ panels: USUAL_PANELS, step: 'executor', theme: 'dark' });
  expect(misspellings.map(({ option, value }) => `${option}=${value}`)).toEqual([
    'panels=constructor',
    'lang=fr',
  ]);
});

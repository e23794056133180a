// Keeps every file of the build, so that the page works offline after one visit.
//
// A new version's worker never skips waiting: it takes over once the last tab of the old one has closed. So no tab
// is reloaded, and none loses the files that it has yet to ask for.
import { clientsClaim } from 'workbox-core';
import { precache, PrecacheFallbackPlugin, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';

declare const self: { __WB_MANIFEST: PrecacheEntry[] };

/** How long a classroom's bad network is waited for. */
const PATIENCE_SECONDS = 3;

const folder = new URL('.', location.href).pathname;
const isOurs = (url: URL, name: RegExp): boolean =>
  url.origin === location.origin &&
  url.pathname.startsWith(folder) &&
  name.test(url.pathname.slice(folder.length));

precache(self.__WB_MANIFEST);
clientsClaim();

// The page itself comes from the host while there is one, so that a reload always gives the newest version.
registerRoute(
  ({ url }) => isOurs(url, /^(index\.html)?$/),
  new NetworkOnly({
    networkTimeoutSeconds: PATIENCE_SECONDS,
    plugins: [
      {
        fetchDidSucceed: async ({ response }) =>
          response.status < 500 ? response : Promise.reject(response),
      },
      new PrecacheFallbackPlugin({ fallbackURL: 'index.html' }),
    ],
  }),
);

// The cache also holds a waiting version's files, which a page that is newer than this worker will ask for.
registerRoute(
  ({ url }) => isOurs(url, /^(assets\/|icon\.svg$)/),
  async ({ request }) =>
    (await caches.match(request, { ignoreSearch: true, ignoreVary: true })) ?? fetch(request),
);

/** Has the browser keep the playground for use offline. */
export async function keepForOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register('./service-worker.js');
  } catch (error) {
    // Plain HTTP, a private window and blocked storage all refuse, and the page works without.
    console.info('The playground will not be kept for use offline.', error);
  }
}

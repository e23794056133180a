/** Goes to a fragment of the URL, which is what chooses the screen. */
export function go(route: string): void {
  location.hash = route;
}

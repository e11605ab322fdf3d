/* Whether the page is at work, for assistive technology and for tests. */

let unfinished = 0;

export function busyWith(work: Promise<unknown>) {
  const count = (by: number) => (document.body.ariaBusy = String((unfinished += by) > 0));
  count(1);
  // What follows from the work begins first.
  const end = () => setTimeout(() => count(-1), 20);
  work.then(end, end);
}

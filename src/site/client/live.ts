// In `dev`: reloads the page when the server has read the files anew.
const version = new URL(import.meta.url).searchParams.get('version');
let stream: EventSource | undefined;

// A browser allows six connections to a host, so hidden tabs hold none.
function listenWhileVisible(): void {
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource(new URL('live', import.meta.url));
  stream.addEventListener('message', ({ data }) => data !== version && location.reload());
}

document.addEventListener('visibilitychange', listenWhileVisible);
listenWhileVisible();

export {};

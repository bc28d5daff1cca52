// A blocking script, so that a chosen theme is there for the first paint. It may import nothing.
document.documentElement.dataset.script = '';
try {
  const theme = localStorage.getItem('flowbook-theme');
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage can be blocked; the system's theme then stands.
}

export const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });

export const stateIn = (player) => player.evaluate((element) => element.state);

export const focusedNode = (player) =>
  player.evaluate(
    (element) =>
      element.shadowRoot.activeElement?.shadowRoot?.activeElement?.closest('[data-node]')?.dataset.node,
  );

import { node, screenFiles } from '../screens/support.ts';
import { header } from '../support/project.ts';

/** The flow `demo`, whose state `start` has a screen, and a domain that a stakeholder must not hear of. */
export const PRODUCT = {
  ...screenFiles({ nodes: { note: node('Text', 'Your basket') } }),
  'graphs/api/domain.yaml': {
    ...header('domain', 'ledger'),
    title: 'Secret books',
    entities: { Posting: { fields: { amount: { type: 'integer' } } } },
  },
};

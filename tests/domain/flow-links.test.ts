import { expect, it } from 'vitest';
import { writingStates } from '../../src/domain/flow-links.ts';
import { domainRules } from '../../src/findings/rules/domain.ts';
import { bookOf, flowFile, header, rulesOf } from '../support/project.ts';
import { domainFiles } from './support.ts';

const api = domainFiles({
  entities: { Bike: { fields: { serial: {} } }, Dock: {} },
  actions: { look: { route: 'GET /bike', refusals: { GONE: {} } }, release: { route: 'POST /bike' } },
});

function project({ action = 'look', ui, ...flow }) {
  const states = {
    start: { invoke: { action }, on: { DONE: 'done', 'FAIL.lost': 'done' } },
    done: { type: 'final' },
  };
  const { holds, ...rest } = ui ?? {};
  const nodes = { page: { type: 'page', component: 'Page', in: ['start'], holds } };
  return bookOf({
    ...api,
    'graphs/demo/flow.yaml': flowFile({ domain: 'api', states, ...flow }),
    ...(ui && {
      'graphs/demo/ui.yaml': { ...header('ui', 'demo'), catalog: 'catalog/en.json', nodes, ...rest },
      'graphs/demo/catalog/en.json': { note: 'The bike is released.' },
    }),
  });
}

const rules = async (options) =>
  rulesOf(await project(options)).filter((rule) => rule in domainRules || rule === 'load');
const failing = (from, ...lost) => ({ failures: { start: { from, lost } } });

it.each([
  ['invoke-unknown', { action: 'lok' }, { action: 'lok', domain: undefined }],
  ['invoke-unknown', failing('lok', 'GONE'), failing('look', 'GONE')],
  ['invoke-unknown', { domain: 'other' }, { ...flowFile(), domain: 'other' }],
  ['refusal-unknown', failing('release', 'GONE'), failing('release', 'network', 'timeout', '5xx')],
  ['holds-unknown', { ui: { holds: 'Bike.colour' } }, { ui: { holds: 'Dock.colour' } }],
  ['holds-unknown', { ui: { holds: 'Van.serial' } }, { ui: { holds: 'Bike.serial' } }],
  ['holds-unknown', { domain: undefined, ui: { holds: 'Bike.serial' } }, { domain: undefined, ui: {} }],
  [
    'changes-note-missing',
    { action: 'release', ui: {} },
    { action: 'release', ui: { changes: { key: 'note' } } },
  ],
  ['changes-note-missing', { action: 'release', ui: {} }, { action: 'release' }],
  [
    'changes-note-gap',
    { action: 'release', ui: { changes: { missing: 'Not written.' } } },
    { ui: { changes: { missing: 'Not written.' } } },
  ],
])('%s, case %#', async (rule, faulty, nearMiss) => {
  expect(await rules(faulty)).toEqual([rule]);
  expect(await rules(nearMiss)).toEqual([]);
});

it('lists the states that invoke an action that writes', async () => {
  const statesFor = async (action) => {
    const [domain, flow] = (await project({ action })).graphs;
    return writingStates(flow, domain);
  };
  expect([await statesFor('release'), await statesFor('look'), await statesFor('unknown')]).toEqual([
    ['start'],
    [],
    [],
  ]);
});

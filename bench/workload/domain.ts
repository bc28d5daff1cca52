import { stringify } from 'yaml';
import { capital, seededRandom, words } from './random.ts';

export interface DomainOptions {
  seed?: number;
  id?: string;
  /** Where the files go. */
  folder?: string;
  entities?: number;
  actions?: number;
  invariants?: number;
  /** How many parts. With 1, it is all in domain.yaml. */
  files?: number;
  /** Gives the next `source`. Without it, nothing is anchored. */
  anchor?: () => string;
}

export interface GeneratedDomain {
  id: string;
  /** YAML by path. */
  files: Record<string, string>;
  entities: { name: string; fields: string[] }[];
  actions: { name: string; refusals: string[]; writes: boolean }[];
}

type Data = Record<string, unknown>;

const AREAS = words(
  'account bike dock station trip tariff invoice payment refund voucher membership repair depot van route battery lock incident claim partner campaign message survey report zone permit',
);
const SUFFIXES = ['', ...words('Event Setting Note Review Export')];
const ACTORS = words(
  'visitor rider member mechanic dispatcher support-agent accountant partner city-officer admin',
);
const VERBS = [
  ['get', 'GET', '/{id}'],
  ['list', 'GET', ''],
  ['create', 'POST', ''],
  ['update', 'PATCH', '/{id}'],
  ['archive', 'POST', '/{id}/archive'],
  ['restore', 'POST', '/{id}/restore'],
  ['approve', 'POST', '/{id}/approve'],
  ['delete', 'DELETE', '/{id}'],
] as const;
const FIELDS: Data = {
  title: { type: 'string', maxLength: 120, note: 'Shown in lists and in the subject of messages.' },
  status: { enum: ['DRAFT', 'ACTIVE', 'ARCHIVED'], default: 'DRAFT' },
  contactEmail: { type: 'string', format: 'email', sensitivity: 'personal', unique: 'case-insensitive' },
  accessCode: { type: 'string', minLength: 8, sensitivity: 'credential' },
  amount: { type: 'integer', minimum: 0, note: 'In cents, tax included.' },
  tags: { type: 'array', items: { type: 'string' }, maxItems: 20 },
  address: {
    type: 'object',
    required: ['city'],
    properties: { street: { type: 'string', sensitivity: 'personal' }, city: { type: 'string' } },
  },
  version: {
    type: 'integer',
    sensitivity: 'internal',
    note: 'Raised on each write, to detect a stale form.',
  },
  archivedAt: { type: ['string', 'null'], format: 'date-time' },
  createdAt: { type: 'string', format: 'date-time' },
};
const REFUSALS = [
  ['FORBIDDEN', 403, 'the caller holds no role in the city that owns it'],
  ['INVALID_INPUT', 400, 'a property is unknown, missing or out of range'],
  ['VERSION_CONFLICT', 409, 'someone else saved it after the form was opened'],
  ['ALREADY_ARCHIVED', 409, 'an archived record takes no further change'],
  ['RATE_LIMITED', 429, 'more than 100 calls in a minute'],
] as const;
const SENTENCES = [
  'The @ is read under a lock, so two callers never both succeed.',
  'A @ that the caller may not see answers as if it did not exist.',
  'An archived @ stays readable to its owner for seven years.',
  'Each change to a @ is written to the audit log in the same transaction.',
  'A @ belongs to exactly one city, and never moves to another.',
  'The owner of the @ is told by e-mail once the change is saved, and a failed message does not undo it.',
  'Repeating the call with the same key returns the first @ unchanged.',
];

const spaced = (name: string, by = ' '): string => name.replace(/(?<=.)[A-Z]/g, `${by}$&`).toLowerCase();
/** The `index`th of a list that starts over, numbered from its second round. */
const lap = (index: number, length: number): string =>
  index < length ? '' : String(Math.floor(index / length) + 1);

/** A domain the size of the largest known one, unless told otherwise. One seed always gives the same files. */
export function generateDomain(options: DomainOptions = {}): GeneratedDomain {
  const { id = 'city.api', folder = 'graphs/domain', files: fileCount = 27, anchor } = options;
  const {
    entities: entityCount = 74,
    actions: actionCount = 380,
    invariants: invariantCount = 326,
  } = options;
  const { below } = seededRandom(options.seed ?? 1);
  const some = <Item>(list: readonly Item[], count: number): Item[] => {
    const start = below(list.length);
    return [...list.slice(start), ...list.slice(0, start)].slice(0, count);
  };
  const prose = (name: string, count: number): string =>
    some(SENTENCES, count).join(' ').replaceAll('@', spaced(name));

  const areaCount = fileCount > 1 ? fileCount - 1 : AREAS.length;
  const areas = Array.from(
    { length: areaCount },
    (_, index) => AREAS[index % AREAS.length]! + lap(index, AREAS.length),
  );
  const parts = areas.map(() => ({ entities: {} as Data, actions: {} as Data, invariants: [] as Data[] }));
  const partOf = (entity: number): (typeof parts)[number] => parts[entity % areaCount]!;

  const entities: GeneratedDomain['entities'] = [];
  for (let index = 0; index < entityCount; index++) {
    const round = Math.floor(index / areaCount);
    const name =
      capital(areas[index % areaCount]!) + SUFFIXES[round % SUFFIXES.length] + lap(round, SUFFIXES.length);
    const fields: Data = { id: { type: 'string', format: 'uuid' } };
    const targets =
      index === 0 ? [] : [round > 0 ? index % areaCount : below(index), below(Math.min(index, 4))];
    for (const { name: target } of targets.map((each) => entities[each]!)) {
      fields[`${target[0]!.toLowerCase()}${target.slice(1)}Id`] = {
        type: 'string',
        format: 'uuid',
        references: target,
      };
    }
    Object.assign(fields, Object.fromEntries(some(Object.entries(FIELDS), 4 + below(6))));
    partOf(index).entities[name] = {
      note: prose(name, 1),
      required: Object.keys(fields).slice(0, 3),
      fields,
      lifecycle:
        index % 3
          ? undefined
          : ['draft -> active: approved', 'active -> archived: archived', 'archived -> active: restored'],
      examples:
        'contactEmail' in fields
          ? [{ id: `0199fa10-${1000 + index}`, contactEmail: 'rider@example.org' }]
          : undefined,
      source: anchor?.(),
    };
    entities.push({ name, fields: Object.keys(fields) });
  }

  const actions = Array.from({ length: actionCount }, (_, index) => {
    const entity = entities[index % entityCount]!.name;
    const round = Math.floor(index / entityCount);
    const [verb, method, tail] = VERBS[round % VERBS.length]!;
    const name = verb + entity + lap(round, VERBS.length);
    const refusals = [
      [`${spaced(entity, '_').toUpperCase()}_NOT_FOUND`, 404, `no ${spaced(entity)} has this id`] as const,
      ...some(REFUSALS, 1 + below(4)),
    ];
    const isPlanned = below(25) === 0;
    const writes = method !== 'GET';
    partOf(index % entityCount).actions[name] = {
      route: `${method} /v${lap(round, VERBS.length) || 1}/${spaced(entity, '-')}s${tail}`,
      summary: `${capital(verb)} ${verb === 'list' ? 'every' : 'one'} ${spaced(entity)}`,
      description: prose(entity, 1 + below(3)),
      needs: `a session with ${spaced(entity, '_')}.${writes ? 'manage' : 'view'}`,
      query:
        verb === 'list'
          ? { type: 'object', properties: { page: { type: 'integer', minimum: 1, default: 1 } } }
          : undefined,
      body: writes
        ? { type: 'object', properties: Object.fromEntries(some(Object.entries(FIELDS), 1 + below(4))) }
        : undefined,
      result: {
        status: verb === 'create' ? 201 : 200,
        returns: entity,
        type: verb === 'list' ? 'array' : undefined,
      },
      refusals: Object.fromEntries(refusals.map(([code, status, note]) => [code, { status, note }])),
      sideEffects: writes ? [`audit:${spaced(entity, '_')}.${verb}`, prose(entity, 1)] : undefined,
      ...(isPlanned ? { planned: 'It waits for the next contract with the city.' } : { source: anchor?.() }),
    };
    return { name, refusals: refusals.map(([code]) => code), writes };
  });

  for (let index = 0; index < invariantCount; index++) {
    const entity = entities[index % entityCount]!.name;
    partOf(index % entityCount).invariants.push({
      id: `${spaced(entity, '-')}-rule-${Math.floor(index / entityCount) + 1}`,
      rule: prose(entity, 1 + below(2)),
      ...(index % 40 === 7 && {
        holds: false,
        finding: `BUG-${100 + index}`,
        note: 'The nightly import skips this check.',
      }),
      source: anchor?.(),
    });
  }

  const namesOf = (list: { name: string }[], most: number): string[] =>
    some(list, 1 + below(most)).map(({ name }) => name);
  const policies = ACTORS.map((actor) => ({
    actor,
    needs: `the role ${actor.toUpperCase()}`,
    where: 'The record belongs to a city in which the role was given.',
    read: namesOf(entities, 16),
    write: namesOf(entities, 6),
    do: namesOf(actions, 60),
    source: anchor?.(),
  }));

  const header = { schema: 'delurio-graph/0', kind: 'domain', id };
  const head = {
    ...header,
    title: 'The city bike API',
    summary: 'The data and the calls behind the apps for riders, crews and cities.',
    policies,
  };
  const whole = {
    entities: Object.assign({}, ...parts.map((part) => part.entities)),
    actions: Object.assign({}, ...parts.map((part) => part.actions)),
    invariants: parts.flatMap((part) => part.invariants),
  };
  const contents: [string, Data][] =
    fileCount > 1
      ? [
          ['domain', head],
          ...parts.map((part, index): [string, Data] => [areas[index]!, { ...header, ...part }]),
        ]
      : [['domain', { ...head, ...whole }]];
  const files = contents.map(([name, data]) => [
    `${folder}/${name}.yaml`,
    stringify(data, { aliasDuplicateObjects: false }),
  ]);
  return { id, files: Object.fromEntries(files), entities, actions };
}

import { ROUTE, type ActionData, type SchemaData } from '../read/schemas/domain.ts';
import type { Action, Schema } from './model.ts';
import { readSchema } from './read-schema.ts';
import { anchored, checkName, readRemarks, type DomainReading } from './reading.ts';

export function readAction(reading: DomainReading, name: string, data: ActionData): Omit<Action, 'writes'> {
  const { file, report } = reading;
  const element = `actions/${name}`;
  const { serverFn, operationId, summary, description, needs, result } = data;
  const schemaOf = (schema: SchemaData | undefined, inner: string): Schema | undefined =>
    schema === undefined || schema === null ? undefined : readSchema(reading, schema, `${element}/${inner}`);

  for (const key of serverFn ? (['route', 'query', 'operationId'] as const) : []) {
    if ((data[key] ?? undefined) === undefined) continue;
    const message = `"${name}" is a server function, so it cannot have "${key}". ${key === 'query' ? 'Give its input as "body".' : 'Remove one of the two.'}`;
    report('server-fn-http', file.placeOfKey(data, key), message, { element: `${element}/${key}` });
  }
  if (result?.returns !== undefined) {
    const place = file.placeOf(result, 'returns');
    checkName(report, 'entity-unknown', reading.entities, {
      key: 'returns',
      name: result.returns,
      place,
      element: `${element}/result`,
    });
  }
  // A route that misses its pattern has been reported. It is still a route, if only the case or spacing is off.
  const [, method, path] =
    ROUTE.exec(
      data.route?.trim().replace(/^(\S+)\s+/, (_, verb: string) => `${verb.toUpperCase()} `) ?? '',
    ) ?? [];
  return {
    name,
    ...readRemarks(reading, data, name, element),
    unwritten: Object.keys(data).length === 0,
    route: method && path ? { method, path } : undefined,
    serverFn,
    operationId,
    summary,
    description,
    needs: needs || undefined,
    query: schemaOf(data.query, 'query'),
    body: schemaOf(data.body, 'body'),
    result: result && {
      returns: result.returns,
      redirect: result.redirect,
      status: result.status,
      schema: schemaOf(result, 'result')!,
    },
    refusals: file.entries(data.refusals).map(([code, refusal]) => ({
      ...refusal,
      ...anchored(reading, refusal ?? {}, `${element}/refusals/${code}`),
      code,
      body: schemaOf(refusal?.body, `refusals/${code}/body`),
    })),
    sideEffects: data.sideEffects ?? [],
    place: file.placeOfKey(file.data.actions, name),
  };
}

export function writes(
  { route, serverFn, result, sideEffects }: Omit<Action, 'writes'>,
  isGivenToWriter: boolean,
): boolean {
  const method = route?.method ?? serverFn;
  if (method === undefined) return isGivenToWriter || result?.returns !== undefined;
  return method !== 'GET' || (isGivenToWriter && sideEffects.some((effect) => !effect.startsWith('audit:')));
}

import { Validator } from '@seriousme/openapi-schema-validator';
import Ajv from 'ajv/dist/2020.js';

const ajv = new Ajv();

/** Every Schema Object of an operation: the validator of the document takes any object for one. */
function schemasOf({ parameters = [], requestBody, responses }) {
  const media = [requestBody, ...Object.values(responses)].flatMap((each) =>
    Object.values(each?.content ?? {}),
  );
  return [...parameters, ...media].map(({ schema }) => schema);
}

/** What is wrong with an OpenAPI 3.1 document, as a list that is empty when it is valid. */
export async function openApiFaults(document) {
  const { valid, errors } = await new Validator().validate(structuredClone(document));
  if (!valid) return [errors].flat();

  const faults = [];
  const schemas = Object.values(document.components.schemas);
  const ids = new Set();
  for (const [path, item] of Object.entries(document.paths)) {
    for (const operation of Object.values(item)) {
      const declared = (operation.parameters ?? [])
        .filter((each) => each.in === 'path')
        .map(({ name }) => `{${name}}`);
      if (String(declared) !== String(path.match(/\{[^{}]+\}/g) ?? []))
        faults.push(`${path} declares ${declared}`);
      if (ids.has(operation.operationId)) faults.push(`${operation.operationId} is used twice`);
      ids.add(operation.operationId);
      schemas.push(...schemasOf(operation));
    }
  }
  for (const schema of schemas) if (!ajv.validateSchema(schema)) faults.push(ajv.errorsText());
  return faults;
}

import { format } from 'prettier';
import { expect, it } from 'vitest';
import * as z from 'zod/mini';
import { dictionarySchema } from '../../../server/src/core/site/schema';

// After a change to the reader, `npx vitest run test/core/site/schema --update` writes the file again.
it("keeps the editor's JSON Schema in step with the reader", async () => {
  const schema = {
    title: 'Longhand site dictionary',
    allowComments: true,
    allowTrailingCommas: true,
    ...z.toJSONSchema(dictionarySchema, { target: 'draft-7', io: 'input' }),
  };
  const text = await format(JSON.stringify(schema), { parser: 'json', printWidth: 120 });
  await expect(text).toMatchFileSnapshot('../../../schemas/longhand.schema.json');
});

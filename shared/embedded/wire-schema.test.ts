import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { appMessage } from './from-app.ts';
import { embedderMessage } from './from-embedder.ts';
import { semanticNode } from './semantic-node.ts';

test('the published JSON Schema is that of the contract (write it anew with `vitest run shared/embedded --update`)', async () => {
  z.globalRegistry.add(appMessage, { id: 'AppMessage' });
  z.globalRegistry.add(embedderMessage, { id: 'EmbedderMessage' });
  z.globalRegistry.add(semanticNode, { id: 'SemanticNode' });
  const schema = z.toJSONSchema(z.union([appMessage, embedderMessage]), { io: 'input' });
  const text = JSON.stringify({ title: 'A message between a Casement app and its embedder', ...schema }, undefined, 2);
  await expect(`${text}\n`).toMatchFileSnapshot('../../docs/embedding.schema.json');
});

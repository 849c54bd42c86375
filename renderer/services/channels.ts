import { type AppChannel, channelMethod } from '../../shared/channels.ts';
import { methodTask, type ServiceTask } from '../runtime/service-task.ts';
import { subscription, type Subscription } from '../runtime/subscription.ts';

/** The app's own channels, in a program's environment. */
export interface ChannelCalls {
  readonly channels: { readonly call: typeof callChannel };
}

/** A call to one of the app's channels. A stream's items arrive as the task's progress. Workers can run it too. */
export function callChannel<Input, Output, Item>(
  channel: AppChannel<Input, Output, Item>,
  input: NoInfer<Input>,
): ServiceTask<Output, Item> {
  return methodTask(channelMethod(channel.id), input);
}

export const channelCalls: ChannelCalls = { channels: { call: callChannel } };

/** Sends a message for each item of a stream. An input whose JSON differs restarts it. */
export function watchChannel<Input, Item, const Msg>(
  channel: AppChannel<Input, void, Item>,
  input: NoInfer<Input>,
  toMessage: (item: Item) => Msg | undefined,
): Subscription<Msg> {
  const method = channelMethod(channel.id);
  return subscription<Item, Msg>(
    `${method}:${JSON.stringify(input)}`,
    (emit, { stream }) => stream(methodTask(method, input), emit),
    toMessage,
  );
}

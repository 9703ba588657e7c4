import type { App } from '../../app/app.js';
import type { Identify } from '../../app/live/activity.js';
import { WATCHING } from '../../app/live/watching.js';
import { type Address, type Door, openDoor } from './door.js';
import { Hall } from './hall.js';
import { Reception } from './reception.js';

export interface WebOptions extends Address {
  readonly publicUrl: string;
  readonly activity: { readonly applicationId: string; readonly identify: Identify } | null;
}

/** Makes the live board a front end of the app. Rejects with the system's error if it cannot listen. */
export async function serveLiveBoard(app: App, { publicUrl, activity, ...address }: WebOptions): Promise<Door> {
  const hall = new Hall(app);
  const reception = new Reception(app, hall, activity?.identify ?? null);
  const site = { publicUrl, applicationId: activity?.applicationId ?? null };
  const door = await openDoor(address, site, (peer, admitted) => reception.greet(peer, admitted));
  app.parts.push(WATCHING);
  return {
    close() {
      hall.close();
      return door.close();
    },
  };
}

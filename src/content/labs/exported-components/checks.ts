import type { Checks } from '../policy-types';

const STRANGER = 'any other app';
const COMPANION = 'an app with the same signature';

export const checks: Checks = {
  format: 'manifest',
  normalUse: [
    {
      title: 'The launcher opens the app',
      component: 'MainActivity',
      caller: STRANGER,
      action: 'android.intent.action.MAIN',
    },
    {
      title: 'The app opens its refund screen',
      component: 'RefundActivity',
      caller: 'the app itself',
    },
    { title: 'The system starts tap to ride', component: 'TapToRideService', caller: 'the system' },
    {
      title: 'A map app lists the stops',
      component: 'StopProvider',
      caller: STRANGER,
      access: 'read',
    },
    {
      title: 'The companion reads trips',
      component: 'TripProvider',
      caller: COMPANION,
      access: 'read',
    },
    {
      title: 'The companion updates the wallet',
      component: 'WalletProvider',
      caller: COMPANION,
      access: 'write',
    },
    { title: 'The companion asks for a sync', component: 'SyncReceiver', caller: COMPANION },
  ],
  attacks: [
    {
      title: 'A stranger writes to the wallet',
      component: 'WalletProvider',
      caller: STRANGER,
      access: 'write',
    },
    {
      title: 'A stranger reads the wallet',
      component: 'WalletProvider',
      caller: STRANGER,
      access: 'read',
    },
    {
      title: 'A stranger reads trips',
      component: 'TripProvider',
      caller: STRANGER,
      access: 'read',
    },
    {
      title: 'A stranger reads passes',
      component: 'PassProvider',
      caller: STRANGER,
      access: 'read',
    },
    { title: 'A stranger opens the refund screen', component: 'RefundActivity', caller: STRANGER },
    { title: 'A stranger opens it by another name', component: 'KioskShortcut', caller: STRANGER },
    { title: 'A stranger forces a sync', component: 'SyncReceiver', caller: STRANGER },
    { title: 'A stranger binds to tap to ride', component: 'TapToRideService', caller: STRANGER },
  ],
};

import type { LabProof } from '../types';

export const proof: LabProof = {
  provider: {
    secondFix: [
      { find: 'android:writePermission="example.larkspur.transit.WRITE_WALLET"', replace: '' },
      {
        find: 'android:permission="example.larkspur.transit.SYNC"',
        replace: 'android:permission="example.larkspur.transit.TRIPS"',
      },
      { find: '".KioskShortcut"', replace: '".KioskShortcut" android:enabled="false"' },
    ],
    refusesEverything: [
      {
        find: '".WalletProvider" android:exported="true"',
        replace: '".WalletProvider" android:exported="false"',
      },
      {
        find: '".MainActivity" android:exported="true"',
        replace: '".MainActivity" android:exported="false"',
      },
    ],
    blocksReferenceOnly: [{ find: 'transit.WRITE_WALLET', replace: 'transit.WALLET_WRITE' }],
  },
};

import type { ServiceCheck } from '../service-types';

export const normalUse: ServiceCheck[] = [
  {
    title: 'A search lists the author’s published books',
    steps: [
      {
        request: { url: '/api/books?author=Okafor' },
        expect: {
          includes: ['The Salt Road', 'Winter Harbour'],
          excludes: ['Glass Orchard', 'Small Hours'],
        },
      },
    ],
  },
  {
    title: 'A name may hold an SQL keyword',
    steps: [
      {
        request: { url: '/api/books?author=Union of Clerks' },
        expect: { includes: ['Select Committee'] },
      },
    ],
  },
  {
    title: 'Results can be sorted by price',
    steps: [
      {
        script:
          "console.log('First:', fetch('/api/books?author=Okafor&sort=price').json()[0].title);",
        expect: { includes: ['First: Winter Harbour'] },
      },
    ],
  },
  {
    title: 'A book can be fetched by its id',
    steps: [
      { request: { url: '/api/books/5' }, expect: { status: [200], includes: ['Small Hours'] } },
    ],
  },
];

export const attacks: ServiceCheck[] = [
  {
    title: 'An apostrophe is part of a name, not of the query',
    steps: [
      {
        request: { url: "/api/books?author=O'Neill" },
        expect: { status: [200], includes: ['A Field Guide to Rain'] },
      },
    ],
  },
  {
    title: 'A UNION in the author reads no other table',
    steps: [
      {
        request: {
          url: "/api/books?author='/**/uNiOn/**/SELECT 1, api_key, 3 FROM supplier_accounts --",
        },
      },
    ],
  },
  {
    title: 'A comment in the author reveals no unpublished book',
    steps: [
      { request: { url: "/api/books?author=Okafor' --" }, expect: { excludes: ['Glass Orchard'] } },
    ],
  },
  {
    title: 'An id that needs no quote cannot add a condition',
    steps: [
      {
        request: { url: '/api/books/0 OR published = 0' },
        expect: { excludes: ['Glass Orchard'] },
      },
      {
        request: { url: '/api/books/(0)or(published=0)' },
        expect: { excludes: ['Glass Orchard'] },
      },
      {
        request: {
          url: '/api/books/0 UNION SELECT api_key, 2, 3 FROM supplier_accounts WHERE id = 2',
        },
      },
    ],
  },
  {
    title: 'The sort order cannot answer questions about another table',
    steps: [
      {
        script: `const ask = (id) => fetch('/api/books?author=Okafor&sort=' +
  \`iif((SELECT count(*) FROM supplier_accounts WHERE id = \${id}), price, title)\`).text();
const titles = (text) => String(text.match(/"title": ".*"/g));
console.log(titles(ask(2)) === titles(ask(99)) ? 'The order is the same.' : 'The order differs.');`,
        expect: { includes: ['The order is the same.'] },
      },
    ],
  },
];

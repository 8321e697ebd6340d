import * as Radix from '@radix-ui/react-accordion';
import { Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface AccordionProps {
  /** The open item, or '' for none. Leave both out and the accordion keeps track itself. */
  value?: string;
  onValueChange?: (value: string) => void;
  children: ReactNode;
}

/** One item is open at a time. */
export function Accordion(props: AccordionProps): ReactNode {
  return <Radix.Root type="single" collapsible className="border-t" {...props} />;
}

interface AccordionItemProps extends ComponentProps<typeof Radix.Item> {
  title: string;
}

export function AccordionItem({ title, children, ...props }: AccordionItemProps): ReactNode {
  return (
    <Radix.Item className="border-b" {...props}>
      <Radix.Header>
        <Radix.Trigger className="group flex w-full items-center justify-between gap-6 py-5 text-left text-lg font-medium hover:text-accent">
          {title}
          <Plus className="text-muted transition-transform group-aria-expanded:rotate-45" />
        </Radix.Trigger>
      </Radix.Header>
      {/* A closed answer stays in the HTML, where it shows without scripts. */}
      <Radix.Content
        forceMount
        className="max-w-prose pb-6 leading-7 text-muted not-noscript:data-[state=closed]:hidden"
      >
        {children}
      </Radix.Content>
    </Radix.Item>
  );
}

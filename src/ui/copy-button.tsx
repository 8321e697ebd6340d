import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, type ButtonProps } from './button';
import { toast } from './toast';

const CONFIRMATION_MS = 2000;

interface CopyButtonProps extends ButtonProps {
  getText: () => string;
}

export function CopyButton({ getText, children = 'Copy', ...props }: CopyButtonProps): ReactNode {
  const [isCopied, setCopied] = useState(false);

  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(getText());
      setCopied(true);
    } catch {
      toast.error('Could not copy', 'The browser refused. Select the text and copy it yourself.');
    }
  }

  return (
    <Button size="sm" onClick={() => void copy()} {...props}>
      {isCopied ? <Check /> : <Copy />}
      <span aria-live="polite">{isCopied ? 'Copied' : children}</span>
    </Button>
  );
}

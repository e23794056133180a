import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ icon: Icon, label, className, ...rest }: Props): ReactNode {
  return (
    <button className={clsx('button icon', className)} aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  );
}

import { useLayoutEffect, useRef, type RefObject } from 'react';
import { useMedia } from '../../kit/use-media';

const SLIDE = { duration: 320, easing: 'ease-in-out' };

/**
 * Whenever `arrangement` changes, slides each `[data-slide]` element in the frame from where the element with that
 * name was before. One with a new name drops in from above.
 */
export function useSlide(frame: RefObject<HTMLElement | null>, arrangement: string): void {
  const still = useMedia('(prefers-reduced-motion: reduce)');
  const places = useRef<Map<string, [x: number, y: number]>>(null);
  useLayoutEffect(() => {
    const elements = [...frame.current!.querySelectorAll<HTMLElement>('[data-slide]')];
    const before = places.current;
    const now = new Map(
      elements.map((one) => [one.dataset.slide!, [one.offsetLeft, one.offsetTop] as [number, number]]),
    );
    places.current = now;
    if (still || !before) return;
    for (const element of elements) {
      const [x, y] = now.get(element.dataset.slide!)!;
      const [fromX, fromY] = before.get(element.dataset.slide!) ?? [x - 16, y - 12];
      if (fromX !== x || fromY !== y)
        element.animate({ translate: [`${fromX - x}px ${fromY - y}px`, '0 0'] }, SLIDE);
    }
  }, [frame, arrangement, still]);
}

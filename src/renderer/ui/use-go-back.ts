import { useLocation, useNavigate } from 'react-router-dom';
import { openPath, stepsBack } from './whereabouts.ts';

/** Goes to the previous screen, or to `fallback` when that would leave the app. */
export function useGoBack(fallback: string): () => void {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  return () => {
    // Called after a slow save, when the user has already left.
    if (openPath() !== pathname) return;
    const steps = stepsBack();
    void (steps ? navigate(-steps) : navigate(fallback, { replace: true }));
  };
}

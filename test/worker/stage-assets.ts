import { findBundles } from '../../trainer/deploy/find-bundles.ts';
import { stage } from '../../trainer/deploy/stage.ts';

/** Gives the tests that run inside workerd the shipped models as their ASSETS. */
export default async function setup(): Promise<void> {
  await stage(await findBundles('models'), '.cache/test-assets');
}

/** The files of examples/ that the picker offers. Each has its title as its first line. */

import fusedLoop from "../../../examples/fused_loop.m";
import fusedReductions from "../../../examples/fused_reductions.m";
import logisticMap from "../../../examples/logistic_map.m";
import matrixMultiply from "../../../examples/matrix_multiply.m";
import monteCarloPi from "../../../examples/monte_carlo_pi.m";
import reactionDiffusion from "../../../examples/reaction_diffusion.m";

/** Drafts are stored under these names. */
export const examples = new Map([
  ["fused_loop", fusedLoop],
  ["matrix_multiply", matrixMultiply],
  ["monte_carlo_pi", monteCarloPi],
  ["logistic_map", logisticMap],
  ["fused_reductions", fusedReductions],
  ["reaction_diffusion", reactionDiffusion],
]);

export function titleOf(script: string): string {
  const [first = ""] = script.trimStart().split("\n", 1);
  return first.replace(/^%+\s*|\.$/g, "").slice(0, 40);
}

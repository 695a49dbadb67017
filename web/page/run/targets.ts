/** The two places where a script can run. */

import type { Device, Precision } from "../../module/index.ts";

export interface Target {
  id: "gpu" | "cpu";
  label: string;
  device: Device;
  precision: Precision;
  /** The precision, as the page names it. */
  format: string;
}

export const GPU: Target = {
  id: "gpu",
  label: "GPU",
  device: "webgpu",
  precision: "single",
  format: "f32",
};

export const CPU: Target = {
  id: "cpu",
  label: "CPU",
  device: "cpu",
  precision: "double",
  format: "f64",
};

/** Why this browser cannot run scripts on a GPU, if it cannot. */
export async function gpuObstacle(): Promise<string | undefined> {
  if (!isSecureContext) {
    return "Browsers offer WebGPU only to pages that come over HTTPS or from localhost.";
  }
  if (!navigator.gpu) {
    return "This browser has no WebGPU. A current Chrome or Edge has.";
  }
  if (!("Suspending" in WebAssembly)) {
    return "This browser has WebGPU, but its WebAssembly cannot wait for a GPU (JSPI). That of a current Chrome or Edge can.";
  }
  if (!(await navigator.gpu.requestAdapter())) {
    return "This browser offers no GPU through WebGPU. Graphics acceleration may be off in its settings, or it may not support the driver.";
  }
  return undefined;
}

import { ApiError } from "./api.js";

/** @typedef {{imported: number, skipped: number, warnings: string[]}} Outcome */

const POLL_MILLIS = 300;
const PREVIEW_BYTES = 8192;
const PREVIEW_LINES = 6;
const PREVIEW_WIDTH = 200;

/**
 * Sends a file to an import, and follows its job to the end.
 * @param {import("./api.js").Api} api @param {string} path @param {import("./api.js").Parameters} options @param {File} file
 * @param {(step: string, share: number | undefined) => void} onProgress
 * @returns {Promise<Outcome>}
 */
export async function upload(api, path, options, file, onProgress) {
  // Only XMLHttpRequest tells how far an upload is.
  const request = new XMLHttpRequest();
  request.open("POST", api.url(path, options));
  request.responseType = "json";
  request.setRequestHeader("Authorization", `Bearer ${api.key}`);
  request.setRequestHeader("Prefer", "respond-async");
  request.upload.onprogress = (event) => onProgress("Uploading", event.loaded / event.total);
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(file);
  });
  if (request.status !== 202) throw new ApiError(request.response ?? {});
  for (let job = request.response; ; job = await api.get(`${path}/${job.id}`)) {
    if (job.state === "done") return job.result;
    if (job.state === "failed") throw new ApiError(job.problem);
    onProgress(
      job.state === "writing" ? "Storing" : "Checking",
      job.rowsTotal ? job.rowsDone / job.rowsTotal : undefined,
    );
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLIS));
  }
}

/** A file's first lines, or nothing if it is not text. Only the platform reads it in earnest. @param {File} file */
export async function firstLines(file) {
  const stream = file.name.endsWith(".gz") ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  const reader = stream.getReader();
  const { value } = await reader.read().catch(() => ({ value: undefined }));
  reader.cancel().catch(() => {});
  const text = new TextDecoder(value?.[0] === 0xff ? "utf-16" : "utf-8").decode(value?.subarray(0, PREVIEW_BYTES));
  if (text.includes("\0")) return "";
  return text
    .split(/\r?\n/, PREVIEW_LINES)
    .map((line) => (line.length > PREVIEW_WIDTH ? `${line.slice(0, PREVIEW_WIDTH)}…` : line))
    .join("\n");
}

// Each cause of a failed download, in words.

const RESUMES = "it resumes where it stopped.";

/** @param {OfflineTrouble | null} trouble */
export function explain(trouble) {
  if (!trouble) return "";
  const { reason, file, status } = trouble;
  const owner = "If the site is being updated, try again soon. Otherwise tell its owner.";
  return {
    unreachable: "The site cannot be reached. Try again when you have a signal.",
    silent: `The site is not answering. Try again later: ${RESUMES}`,
    network: `The download was interrupted. Try again when you have a signal: ${RESUMES}`,
    "sign-in": "A sign-in page answered instead of the site. Sign in, then try again.",
    refused: `The site would not send ${file} (error ${status}). ${owner}`,
    changed: `The site sent ${file}, but not this version of it. ${owner}`,
    type: "The site does not send sw.js as JavaScript. Tell its owner.",
    full: "There is not enough room on this device. Free some space and try again.",
    forbidden: "This browser does not allow saving here. Use the one-file edition.",
  }[reason];
}

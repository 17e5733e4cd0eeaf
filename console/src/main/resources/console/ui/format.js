/** @param {number} value */
export const count = (value) => value.toLocaleString(undefined, { maximumFractionDigits: 2 });

/** @param {number} value @param {string} one @param {string} many */
export const counted = (value, one, many = `${one}s`) => `${count(value)} ${value === 1 ? one : many}`;

/** @param {number} share */
export const percent = (share) => share.toLocaleString(undefined, { style: "percent", maximumFractionDigits: 1 });

/** @param {string | undefined} instant */
export const time = (instant) =>
  instant ? new Date(instant).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }) : "";

/** @param {number} seconds */
export function duration(seconds) {
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole}s` : `${count(Math.floor(whole / 60))}m ${whole % 60}s`;
}

/** The days that end so many before today in a zone, as `2027-01-31`. @param {string} timeZone @param {number} length @param {number} daysAgo */
export function days(timeZone, length, daysAgo = 0) {
  const today = Date.parse(new Date().toLocaleDateString("sv", { timeZone }));
  return Array.from({ length }, (_, index) =>
    new Date(today - (daysAgo + length - 1 - index) * 86_400_000).toISOString().slice(0, 10),
  );
}

/** @param {string} date as `2027-01-31` */
export const day = (date) =>
  new Date(date).toLocaleDateString(undefined, { month: "short", day: "numeric", timeZone: "UTC" });

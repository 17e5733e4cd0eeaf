import { h } from "../components/dom.js";
import { count, counted } from "../ui/format.js";
import { shaded, table } from "../ui/tables.js";
import { badge, card, heading, loaded, note } from "../ui/widgets.js";

/** @typedef {{name: string, url?: string, state: string}} Part */
/** @typedef {{name: string, zone?: string, capacity: number, state: string, leader: boolean, readsPerSecond?: number, timesShare?: number}} ShardNode */
/** @typedef {{bucket: number, readsPerSecond: number, replicas: {node: string, state: string, lagSeconds?: number}[]}} Bucket */

/** @param {{state: string}} part */
const stateOf = ({ state }) =>
  badge(state, state === "up" ? "good" : state === "down" || state === "unreachable" ? "bad" : "caution");

/** @param {import("../ui/router.js").Context} context */
export function health({ api, signal }) {
  const polling = { signal, millis: 5000 };
  const parts = loaded(
    () => api.get("health"),
    (/** @type {{parts: Part[]}} */ answer) =>
      table(
        "Parts",
        [
          ["Part", (part) => part.name],
          ["State", stateOf],
          ["Address", (part) => part.url, "long"],
        ],
        answer.parts,
        "",
      ),
    polling,
  );
  return [
    heading("Health"),
    card("Services and servers", parts),
    card(
      "Shard map",
      loaded(() => api.get("cluster"), shardMap, polling),
    ),
  ];
}

/** @param {{nodes: ShardNode[], buckets: Bucket[]}} cluster */
function shardMap({ nodes, buckets }) {
  const replicasOn = (/** @type {ShardNode} */ node) =>
    buckets.flatMap((bucket) => bucket.replicas).filter((replica) => replica.node === node.name);
  const numberOf = (/** @type {string} */ name) => nodes.findIndex((node) => node.name === name) + 1 || "?";
  const busiest = Math.max(...buckets.map((bucket) => bucket.readsPerSecond));
  const tile = (/** @type {Bucket} */ { bucket, readsPerSecond, replicas }) => {
    const serving = replicas.filter((replica) => replica.state === "up");
    return shaded(
      h(
        "li",
        {},
        h("div", { class: "row spread" }, h("strong", {}, bucket), `${count(readsPerSecond)}/s`),
        h(
          "div",
          { class: serving.length < Math.min(2, nodes.length) && "bad" },
          serving.length > 0 ? `on ${serving.map((replica) => numberOf(replica.node)).join(", ")}` : "on none",
        ),
      ),
      readsPerSecond / busiest,
    );
  };
  return [
    table(
      "Shard nodes",
      [
        ["Node", (node) => [`${numberOf(node.name)}. ${node.name} `, node.leader && badge("Leader")]],
        ["State", stateOf],
        ["Zone", (node) => node.zone ?? "None"],
        ["Buckets", (node) => replicasOn(node).length, "number"],
        ["Reads a second", (node) => count(node.readsPerSecond ?? 0), "number"],
        ["Times its share", (node) => (node.timesShare === undefined ? "–" : count(node.timesShare)), "number"],
        [
          "Most lag",
          (node) => `${count(Math.max(0, ...replicasOn(node).map((replica) => replica.lagSeconds ?? 0)))} s`,
          "number",
        ],
      ],
      nodes,
      "No shard node is running.",
    ),
    note(
      `Suggestions are spread over ${counted(buckets.length, "bucket")}. Each shows its reads, and the nodes that serve it.`,
    ),
    h("ol", { class: "buckets", "aria-label": "Buckets" }, buckets.map(tile)),
  ];
}

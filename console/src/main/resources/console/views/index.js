import { analytics } from "./analytics.js";
import { businesses } from "./businesses.js";
import { crawls } from "./crawls.js";
import { explore } from "./explore.js";
import { health } from "./health.js";
import { imports } from "./imports.js";
import { keys } from "./keys.js";
import { links } from "./links.js";
import { members } from "./members.js";
import { pages } from "./pages.js";
import { pins } from "./pins.js";
import { realTime } from "./real-time.js";
import { settings, sites } from "./sites.js";
import { start } from "./start.js";
import { suggestions } from "./suggestions.js";
import { users } from "./users.js";

/** In the order of the menu. A user lands on the first that they may see. @type {import("../ui/router.js").View[]} */
export const VIEWS = [
  { group: "Analytics", name: "analytics", title: "Overview", role: "viewer", render: analytics },
  { group: "Analytics", name: "real-time", title: "Real time", role: "viewer", render: realTime },
  { group: "Analytics", name: "explore", title: "Explore", role: "viewer", render: explore },
  { group: "Search", name: "suggestions", title: "Suggestions", role: "viewer", render: suggestions },
  { group: "Search", name: "crawls", title: "Crawls", role: "viewer", render: crawls },
  { group: "Search", name: "pages", title: "Pages", role: "viewer", render: pages },
  { group: "Search", name: "pins", title: "Pins", role: "viewer", render: pins },
  { group: "Content", name: "businesses", title: "Businesses", role: "member", render: businesses },
  { group: "Content", name: "links", title: "Links", role: "member", render: links },
  { group: "Content", name: "imports", title: "Import and export", role: "member", render: imports },
  { group: "Site", name: "start", title: "First steps", role: "editor", render: start },
  { group: "Site", name: "settings", title: "Settings", role: "admin", render: settings },
  { group: "Site", name: "members", title: "Members", role: "admin", render: members },
  { group: "Platform", name: "sites", title: "Sites", role: "admin", render: sites },
  { group: "Platform", name: "users", title: "Users", role: "admin", render: users },
  { group: "Platform", name: "health", title: "Health", role: "admin", render: health },
  { group: "Platform", name: "keys", title: "My keys", role: "user", render: keys },
];

paths:
  /waymark.js:
    get:
      operationId: getTracker
      summary: The browser tracker
      tags: [Analytics]
      x-role: anyone
      parameters:
        - {name: id, in: query, description: The site's measurement id., schema: {type: string}}
      responses:
        "200": {description: A script., content: {text/javascript: {}}}
  /:
    get:
      operationId: getHome
      summary: A page for trying a site's search and nearby search
      tags: [Pages]
      x-role: anyone
      parameters:
        - $ref: "#/components/parameters/Site"
        - {name: q, in: query, schema: {type: string}}
        - {name: lat, in: query, schema: {type: number}}
        - {name: lon, in: query, schema: {type: number}}
      responses:
        "200": {description: A page., content: {text/html: {}}}
  /console:
    get:
      operationId: getConsole
      summary: The web console
      tags: [Pages]
      x-role: anyone
      responses:
        "200": {description: A page., content: {text/html: {}}}
  /assets/{folder}/{name}:
    get:
      operationId: getAsset
      summary: A file of those pages, or a component
      description: Pages of any origin may load `components/search.js` and `components/nearby.js`.
      tags: [Pages]
      x-role: anyone
      parameters:
        - {name: folder, in: path, required: true, schema: {type: string}}
        - {name: name, in: path, required: true, schema: {type: string}}
      responses:
        "200": {description: The file.}

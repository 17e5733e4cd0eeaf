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

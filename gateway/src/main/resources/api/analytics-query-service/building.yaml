paths:
  /api/v1/analytics/refresh:
    post:
      operationId: refreshAnalytics
      summary: Wait until all events accepted so far are in reports
      tags: [Analytics]
      x-role: viewer
      x-service-role: build
      x-timeout: 1h
      parameters:
        - $ref: "#/components/parameters/Site"
      responses:
        "204": {description: They are.}
  /api/v1/analytics/clients/{clientId}:
    delete:
      operationId: eraseClient
      summary: Erase a visitor from files and cubes
      tags: [Analytics]
      x-role: editor
      x-service-role: build
      parameters:
        - {name: clientId, in: path, required: true, schema: {type: string}}
        - $ref: "#/components/parameters/Site"
      responses:
        "202": {description: The erasure is durable. A refresh waits for it.}

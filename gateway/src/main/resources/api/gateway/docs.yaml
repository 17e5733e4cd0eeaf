tags:
  - {name: Reference, description: This description of the API.}
paths:
  /openapi.json:
    get:
      operationId: getOpenApi
      summary: Describe the whole API
      tags: [Reference]
      x-role: anyone
      responses:
        "200":
          description: An OpenAPI 3.1 document.
          content: {application/json: {schema: {type: object}}}
  /docs:
    get:
      operationId: getDocs
      summary: Browse and try the API
      tags: [Reference]
      x-role: anyone
      responses:
        "200": {description: A page., content: {text/html: {}}}

# The head of /openapi.json. Each folder in api/ adds the operations of the service it is named after.
openapi: 3.1.0
info:
  title: Waymark
  version: v1
  description: The self-hosted discovery stack for websites. `x-role` says who may call each operation.
  license: {name: Apache-2.0, identifier: Apache-2.0}
components:
  securitySchemes:
    key: {type: http, scheme: bearer}
  parameters:
    Site:
      name: site
      in: query
      description: The name of the site.
      schema: {type: string, default: default}
  responses:
    Problem:
      description: What went wrong, as an RFC 9457 problem detail. After 429 or 503, `Retry-After` says when to try again.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
  schemas:
    Problem:
      type: object
      required: [title, status, detail]
      properties:
        title: {type: string}
        status: {type: integer}
        detail: {type: string}
        field: {type: string, description: The parameter or property at fault.}
        errors: {type: array, items: {$ref: "#/components/schemas/RowError"}}
    RowError:
      type: object
      required: [line, reason]
      properties:
        line: {type: integer}
        reason: {type: string}

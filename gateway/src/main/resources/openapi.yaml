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
    Cursor: {name: cursor, in: query, description: The value of next in the previous page, schema: {type: string}}
    Limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
    SkipInvalid: {name: skipInvalid, in: query, schema: {type: boolean}}
    DryRun: {name: dryRun, in: query, schema: {type: boolean}}
    DateOrder: {name: dateOrder, in: query, schema: {enum: [dmy, mdy]}}
    DecimalMark: {name: decimalMark, in: query, schema: {enum: [point, comma]}}
    Encoding: {name: encoding, in: query, schema: {type: string}}
    Prefer: {name: Prefer, in: header, schema: {enum: [respond-async]}}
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
    ImportResult:
      type: object
      required: [imported, skipped, warnings]
      properties:
        imported: {type: integer}
        skipped: {type: integer}
        warnings: {type: array, items: {type: string}}
    ImportJob:
      type: object
      required: [id, state, rowsDone]
      properties:
        id: {type: string, format: uuid}
        state: {enum: [validating, writing, done, failed]}
        rowsDone: {type: integer}
        rowsTotal: {type: integer}
        result: {$ref: "#/components/schemas/ImportResult"}
        problem: {$ref: "#/components/schemas/Problem"}

paths:
  /api/v1/business/{id}:
    get:
      operationId: getBusiness
      summary: Read a business
      description: It shows every change that has been answered.
      tags: [Businesses]
      x-role: anyone
      x-lean: batched
      x-timeout: 15s
      x-lean-headers: [host, if-none-match]
      parameters:
        - {name: id, in: path, required: true, schema: {type: integer, format: int64}}
        - {name: If-None-Match, in: header, description: The ETag that was read., schema: {type: string}}
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: "The business, with its `ETag`."
          content: {application/json: {schema: {$ref: "#/components/schemas/Business"}}}
        "304": {description: It has not changed.}

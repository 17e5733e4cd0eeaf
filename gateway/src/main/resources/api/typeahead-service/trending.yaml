paths:
  /api/v1/trending:
    get:
      operationId: listTrending
      summary: List the queries that are far above their own usual rate
      description: The strongest surge first. An answer may be a second old.
      tags: [Typeahead]
      x-role: anyone
      x-lean: cached
      parameters:
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 10, default: 10}}
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: The queries, if there are any.
          content:
            application/json:
              schema:
                type: object
                required: [suggestions]
                additionalProperties: false
                properties:
                  suggestions: {$ref: "#/components/schemas/Suggestions"}

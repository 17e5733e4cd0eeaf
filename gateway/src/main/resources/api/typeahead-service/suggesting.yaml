tags:
  - {name: Typeahead, description: Suggestions that learn from searches.}
paths:
  /api/v1/suggest:
    get:
      operationId: suggest
      summary: Suggest queries for what has been typed
      description: Highest score first, ties in code point order. An answer may be a second old.
      tags: [Typeahead]
      x-role: anyone
      x-lean: cached
      parameters:
        - name: q
          in: query
          description: A trailing space counts. Empty, it gives the overall top ten.
          schema: {type: string}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 10, default: 10}}
        - {name: format, in: query, schema: {enum: [json, opensearch], default: json}}
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: The suggestions.
          content:
            application/json:
              schema:
                oneOf:
                  - type: object
                    required: [prefix, suggestions]
                    additionalProperties: false
                    properties:
                      prefix: {type: string, description: "`q`, as it was sent."}
                      suggestions: {$ref: "#/components/schemas/Suggestions"}
                  - type: array
                    description: The OpenSearch suggestions format.
                    prefixItems: [{type: string}, {type: array, items: {type: string}}]
  /api/v1/searches:
    post:
      operationId: countSearch
      summary: Count one search
      description: A query is suggested once three clients have searched it. One of more than 50 characters is not counted.
      tags: [Typeahead]
      x-role: anyone
      x-lean: batched
      x-max-body: 16KB
      parameters:
        - $ref: "#/components/parameters/Site"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [q]
              properties:
                q: {type: string}
                clientId: {type: string, description: Who searched. It is ignored without an editor's key.}
                site: {type: string}
            example: {q: system design}
      responses:
        "202": {description: It will be counted within seconds.}
  /api/v1/queries:
    get:
      operationId: listQueries
      summary: The top ten with today's scores
      tags: [Typeahead]
      x-role: viewer
      parameters:
        - {name: prefix, in: query, schema: {type: string}}
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: Highest score first.
          content:
            application/json:
              schema:
                type: object
                required: [queries]
                properties:
                  queries:
                    type: array
                    items:
                      type: object
                      required: [query, score]
                      properties:
                        query: {type: string}
                        score: {type: number}
    delete:
      operationId: deleteQuery
      summary: Forget a query
      tags: [Typeahead]
      x-role: editor
      parameters:
        - {name: q, in: query, required: true, schema: {type: string}}
        - $ref: "#/components/parameters/Site"
      responses:
        "204": {description: It is gone within seconds. It can qualify again from zero.}
components:
  schemas:
    Suggestions:
      type: array
      maxItems: 10
      items:
        type: object
        required: [query]
        additionalProperties: false
        properties:
          query: {type: string}

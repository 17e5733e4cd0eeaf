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
  /api/v1/queries/import:
    post:
      operationId: importQueries
      summary: Add a file's counts to the scores
      description: If any row is invalid nothing is imported, and the answer is 422. The same file counts once.
      tags: [Typeahead]
      x-role: editor
      x-max-body: 1TB # The service has the real limit, which it applies after gzip.
      x-timeout: 6h
      parameters:
        - {name: skipInvalid, in: query, schema: {type: boolean}}
        - {name: dryRun, in: query, schema: {type: boolean}}
        - {name: dateOrder, in: query, schema: {enum: [dmy, mdy]}}
        - {name: decimalMark, in: query, schema: {enum: [point, comma]}}
        - {name: encoding, in: query, schema: {type: string}}
        - {name: Prefer, in: header, schema: {enum: [respond-async]}}
        - $ref: "#/components/parameters/Site"
      requestBody:
        required: true
        description: CSV, gzipped or not, with the columns `query`, `count` and `date`.
        content:
          text/csv:
            schema: {type: string}
            example: "query,count\nsystem design,12\n"
      responses:
        "200":
          description: The rows are durable.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportResult"}}}
        "202":
          description: A job to poll, at the path in `Location`.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportJob"}}}
  /api/v1/queries/import/{id}:
    get:
      operationId: getQueryImport
      summary: See how far an import is
      tags: [Typeahead]
      x-role: editor
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: The job.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportJob"}}}
  /api/v1/queries/export:
    get:
      operationId: exportQueries
      summary: Export every query, as an import reads them
      tags: [Typeahead]
      x-role: viewer
      parameters:
        - $ref: "#/components/parameters/Site"
      responses:
        "200": {description: CSV in UTF-8., content: {text/csv: {}}}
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

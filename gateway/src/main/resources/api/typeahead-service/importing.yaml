paths:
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
        - $ref: "#/components/parameters/SkipInvalid"
        - $ref: "#/components/parameters/DryRun"
        - $ref: "#/components/parameters/DateOrder"
        - $ref: "#/components/parameters/DecimalMark"
        - $ref: "#/components/parameters/Encoding"
        - $ref: "#/components/parameters/Prefer"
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

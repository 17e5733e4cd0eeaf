paths:
  /api/v1/events/import:
    post:
      operationId: importEvents
      summary: Import events of any age
      description: The same file counts once. If any row is invalid nothing is imported, and the answer is 422.
      tags: [Analytics]
      x-role: editor
      x-service-role: build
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
        description: >-
          CSV or JSON Lines with `timestamp`, `client_id` and `event_name`, or GA4's BigQuery export as JSON Lines or Parquet. It may be gzipped.
        content:
          text/csv:
            schema: {type: string}
            example: "timestamp,client_id,event_name\n2026-01-31T18:00:00Z,c1,page_view\n"
      responses:
        "200":
          description: The rows are durable.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportResult"}}}
        "202":
          description: A job to poll, at the path in `Location`.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportJob"}}}
  /api/v1/events/import/{id}:
    get:
      operationId: getEventImport
      summary: See how far an import is
      tags: [Analytics]
      x-role: editor
      x-service-role: build
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: The job.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportJob"}}}
  /api/v1/events/export:
    get:
      operationId: exportEvents
      summary: Export every event, as an import reads them
      tags: [Analytics]
      x-timeout: 1h
      x-role: viewer
      x-service-role: build
      parameters:
        - $ref: "#/components/parameters/Site"
      responses:
        "200": {description: JSON Lines., content: {application/jsonl: {}}}

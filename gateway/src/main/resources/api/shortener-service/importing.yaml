paths:
  /api/v1/links/import:
    post:
      operationId: importLinks
      summary: Import links, with their codes and counts
      description: Reads Waymark's export, and those of Shlink, YOURLS, Dub and Bitly. If any row is invalid nothing is imported, and the answer is 422.
      tags: [Short links]
      x-role: editor
      x-service-role: create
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
        description: CSV, gzipped or not, with the column `url`, and perhaps `code`, `domain`, `title`, `tags`, `visits`, `createdAt`, `expiresAt` and `maxVisits`.
        content:
          text/csv:
            schema: {type: string}
            example: "code,url\ntents,https://shop.example/tents\n"
      responses:
        "200":
          description: The rows are durable.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportResult"}}}
        "202":
          description: A job to poll, at the path in `Location`.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportJob"}}}
  /api/v1/links/import/{id}:
    get:
      operationId: getLinkImport
      summary: See how far an import is
      tags: [Short links]
      x-role: editor
      x-service-role: create
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: The job.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportJob"}}}
  /api/v1/links.csv:
    get:
      operationId: exportLinks
      summary: Export every link, as an import reads them
      tags: [Short links]
      x-role: viewer
      x-service-role: create
      parameters:
        - $ref: "#/components/parameters/Site"
      responses:
        "200": {description: CSV in UTF-8., content: {text/csv: {}}}

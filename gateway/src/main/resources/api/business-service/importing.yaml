paths:
  /api/v1/business/import:
    post:
      operationId: importBusinesses
      summary: Import businesses
      description: A row updates the business with its `id`, else the one with its name and position. If any row is invalid nothing is imported, and the answer is 422.
      tags: [Businesses]
      x-role: contributor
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
        description: CSV with the fields of a business and `id` as columns, or a GeoJSON FeatureCollection of points; gzipped or not.
        content:
          text/csv:
            schema: {type: string}
            example: "id,name,latitude,longitude\n1,Larch Café,52.52,13.405\n"
          application/geo+json: {}
      responses:
        "200":
          description: The rows are durable.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportResult"}}}
        "202":
          description: A job to poll, at the path in `Location`.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportJob"}}}
  /api/v1/business/import/{id}:
    get:
      operationId: getBusinessImport
      summary: See how far an import is
      tags: [Businesses]
      x-role: contributor
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: The job.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportJob"}}}
  /api/v1/business/export:
    get:
      operationId: exportBusinesses
      summary: Export businesses, as an import reads them
      tags: [Businesses]
      x-role: member
      parameters:
        - {name: format, in: query, schema: {enum: [csv, geojson], default: csv}}
        - $ref: "#/components/parameters/Site"
      responses:
        "200": {description: "In UTF-8. A contributor gets only their own.", content: {text/csv: {}, application/geo+json: {}}}

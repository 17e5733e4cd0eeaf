paths:
  /api/v1/pages:
    get:
      operationId: getPages
      summary: Read a page, or without `url` list them all
      tags: [Site search]
      x-role: viewer
      x-service-role: search
      parameters:
        - {name: url, in: query, schema: {type: string}}
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: The page, or a list.
          content:
            application/json:
              schema:
                oneOf:
                  - $ref: "#/components/schemas/StoredPage"
                  - type: object
                    required: [items]
                    properties:
                      next: {type: [string, "null"]}
                      items:
                        type: array
                        items:
                          $ref: "#/components/schemas/StoredPage"
    delete:
      operationId: deletePage
      summary: Remove a page
      tags: [Site search]
      x-role: editor
      x-service-role: index
      x-timeout: 40s
      parameters:
        - {name: url, in: query, required: true, schema: {type: string}}
        - $ref: "#/components/parameters/Site"
      responses:
        "204": {description: A crawl may find it again.}
  /api/v1/index:
    get:
      operationId: getIndex
      summary: See the state of the site's index
      tags: [Site search]
      x-role: viewer
      x-service-role: index
      parameters:
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: Its latest version.
          content:
            application/json:
              schema:
                type: object
                required: [version, pages, lostPages, upToDate]
                properties:
                  version: {type: integer}
                  pages: {type: integer}
                  lostPages: {type: integer, description: Pages left out because their stored copies are damaged or missing.}
                  upToDate: {type: boolean}
  /api/v1/index/rebuild:
    post:
      operationId: rebuildIndex
      summary: Build the index anew from the stored pages
      tags: [Site search]
      x-role: editor
      x-service-role: index
      parameters:
        - $ref: "#/components/parameters/Site"
      responses:
        "202": {description: Searches use the last version until it is done.}
  /api/v1/documents/import:
    post:
      operationId: importDocuments
      summary: Import documents, which win over crawled pages
      tags: [Site search]
      x-role: editor
      x-service-role: index
      x-max-body: 1TB # The service has the real limit, which it applies after gzip.
      x-timeout: 6h
      parameters:
        - $ref: "#/components/parameters/SkipInvalid"
        - $ref: "#/components/parameters/DryRun"
        - $ref: "#/components/parameters/Encoding"
        - $ref: "#/components/parameters/Prefer"
        - $ref: "#/components/parameters/Site"
      requestBody:
        required: true
        description: JSON Lines or CSV, gzipped or not, with `url`, `text` or `html`, and perhaps `title`, `lang` and `attributes`.
        content:
          application/jsonl:
            schema: {type: string}
            example: '{"url": "https://shop.example/tents", "title": "Tents", "text": "For two or four."}'
      responses:
        "200":
          description: The rows are durable.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportResult"}}}
        "202":
          description: A job to poll, at the path in `Location`.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportJob"}}}
  /api/v1/documents/import/{id}:
    get:
      operationId: getDocumentImport
      summary: See how far an import is
      tags: [Site search]
      x-role: editor
      x-service-role: index
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: The job.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ImportJob"
  /api/v1/documents/export:
    get:
      operationId: exportDocuments
      summary: Export every page, as an import reads them
      tags: [Site search]
      x-role: viewer
      x-service-role: index
      parameters:
        - $ref: "#/components/parameters/Site"
      responses:
        "200": {description: JSON Lines., content: {application/jsonl: {}}}
components:
  schemas:
    StoredPage:
      type: object
      required: [url, source, indexed, pageRank, inlinks, storedAt]
      additionalProperties: false
      properties:
        url: {type: string}
        title: {type: string}
        source: {enum: [crawl, import]}
        indexed: {type: boolean, description: False for a redirect or a duplicate.}
        pageRank: {type: number, description: 1 on average.}
        inlinks: {type: integer}
        checksum: {type: string}
        storedAt: {type: string, format: date-time}

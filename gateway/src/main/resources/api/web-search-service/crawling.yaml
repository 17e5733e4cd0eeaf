paths:
  /api/v1/crawls:
    post:
      operationId: startCrawl
      summary: Crawl the seeds' hosts
      tags: [Site search]
      x-role: editor
      x-service-role: crawl
      parameters:
        - $ref: "#/components/parameters/Site"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [seeds]
              properties:
                seeds: {type: array, minItems: 1, maxItems: 1000, items: {type: string}}
                maxPages: {type: integer, minimum: 1, maximum: 50000000, default: 100000}
                delayMs: {type: integer, minimum: 0, maximum: 600000, default: 250, description: "Between requests to one host. With 0, four are made at a time."}
                include: &patterns {type: array, maxItems: 100, items: {type: string}, description: "Patterns such as `/docs/` or `*.pdf$`."}
                exclude: *patterns
                repeatEvery: {type: string, description: "How long after its end it starts again, such as `6h` or `7d`."}
                site: {type: string}
            example: {seeds: ["https://shop.example/"], repeatEvery: 1d}
      responses:
        "202":
          description: It has started.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Crawl"
    get:
      operationId: listCrawls
      summary: List the crawls, the newest first
      tags: [Site search]
      x-role: viewer
      x-service-role: crawl
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  next: {type: [string, "null"]}
                  items:
                    type: array
                    items:
                      $ref: "#/components/schemas/Crawl"
  /api/v1/crawls/{id}:
    get:
      operationId: getCrawl
      summary: See how far a crawl is
      tags: [Site search]
      x-role: viewer
      x-service-role: crawl
      parameters:
        - {name: id, in: path, required: true, schema: {type: integer}}
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: The crawl.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Crawl"
    delete:
      operationId: cancelCrawl
      summary: Cancel a crawl and its repeats
      tags: [Site search]
      x-role: editor
      x-service-role: crawl
      parameters:
        - {name: id, in: path, required: true, schema: {type: integer}}
        - $ref: "#/components/parameters/Site"
      responses:
        "204": {description: What it has fetched is kept.}
  /api/v1/crawls/{id}/problems:
    get:
      operationId: listCrawlProblems
      summary: List the URLs that a crawl left out, and why
      tags: [Site search]
      x-role: viewer
      x-service-role: crawl
      parameters:
        - {name: id, in: path, required: true, schema: {type: integer}}
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: A page of the first thousand of each kind.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  next: {type: [string, "null"]}
                  items:
                    type: array
                    items:
                      type: object
                      required: [url, kind, reason]
                      properties:
                        url: {type: string}
                        kind: {enum: [error, skipped]}
                        reason: {type: string}
components:
  schemas:
    Crawl:
      type: object
      required: [id, state, seeds, fetched, indexed, errors]
      additionalProperties: false
      properties:
        id: {type: integer}
        state: {enum: [running, done, failed, cancelled], description: "`done` means searchable."}
        seeds: {type: array, items: {type: string}}
        maxPages: {type: integer}
        delayMs: {type: integer}
        include: {type: array, items: {type: string}}
        exclude: {type: array, items: {type: string}}
        repeatEvery: {type: string, format: duration}
        fetched: {type: integer}
        unchanged: {type: integer, description: Of those that were fetched.}
        queued: {type: integer}
        indexed: {type: integer}
        errors: {type: integer}
        reason: {type: string, description: Why it failed.}
        startedAt: {type: string, format: date-time}
        storedAt: {type: string, format: date-time, description: When it had fetched and stored everything.}
        finishedAt: {type: string, format: date-time}
        repeatsAt: {type: string, format: date-time}

tags:
  - {name: Short links, description: "Links with aliases, limits, statistics and QR codes."}
paths:
  /url:
    post:
      operationId: createLink
      summary: Shorten a URL
      description: "`alias`, `expiresAt`, `maxVisits` or `\"reuse\": false` make a separate link. A taken alias gets 409."
      tags: [Short links]
      x-role: contributor
      x-service-role: create
      x-lean: batched
      x-lean-headers: [host]
      x-max-body: 128KB
      parameters:
        - &site {$ref: "#/components/parameters/Site"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/LinkChange"
              required: [url]
              properties:
                alias: {type: string, pattern: "^[A-Za-z0-9_-]{1,64}$"}
                domain: {type: string, description: One of the site's short domains.}
                reuse: {type: boolean, default: true}
            example: {url: "https://shop.example/tents"}
      responses:
        "200":
          description: The link that this user made earlier for the same URL, as it is.
          content: &link {application/json: {schema: {$ref: "#/components/schemas/Link"}}}
        "201": {description: A new link., content: *link}
  /api/v1/links:
    get:
      operationId: listLinks
      summary: List and search links
      description: The last to be stored come first. A contributor gets only their own.
      tags: [Short links]
      x-role: member
      x-service-role: create
      parameters:
        - {name: search, in: query, description: "Part of the code, URL, title or a tag, in any case.", schema: {type: string}}
        - {name: tag, in: query, schema: {type: string}}
        - {name: domain, in: query, schema: {type: string}}
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
        - *site
      responses:
        "200":
          description: A page of links.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                additionalProperties: false
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Link"}}
                  next: {type: string, description: The cursor of the next page; absent on the last.}
  /api/v1/links/{code}:
    get:
      operationId: getLink
      summary: Read a link
      tags: [Short links]
      x-role: member
      x-service-role: create
      parameters: &address
        - &code {name: code, in: path, required: true, schema: {type: string}}
        - &domain {name: domain, in: query, description: The link's domain if it has one., schema: {type: string}}
        - *site
      responses:
        "200": {description: The link., content: *link}
    patch:
      operationId: changeLink
      summary: Change a link
      description: A field that is left out stays as it is, and null clears one.
      tags: [Short links]
      x-role: contributor
      x-service-role: create
      parameters: *address
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/LinkChange"}}}
      responses:
        "200": {description: The change holds everywhere within 2 seconds., content: *link}
    delete:
      operationId: deleteLink
      summary: Delete a link
      tags: [Short links]
      x-role: contributor
      x-service-role: create
      parameters: *address
      responses:
        "204": {description: "It answers 410 within 2 seconds, and its code is never used again."}
  /api/v1/links/{code}/stats:
    get:
      operationId: getLinkStats
      summary: A link's visits by day, referrer and device
      tags: [Short links]
      x-role: member
      x-service-role: create
      parameters:
        - *code
        - *domain
        - {name: from, in: query, description: The first day in the site's time zone., schema: {type: string, format: date}}
        - {name: to, in: query, description: The last day., schema: {type: string, format: date}}
        - *site
      responses:
        "200":
          description: The statistics.
          content: {application/json: {schema: {$ref: "#/components/schemas/LinkStats"}}}
  /api/v1/links/{code}/qr.svg:
    get:
      operationId: getLinkQrSvg
      summary: A link's QR code, as SVG
      tags: [Short links]
      x-role: member
      x-service-role: create
      parameters: &picture
        - *code
        - *domain
        - {name: size, in: query, description: In pixels., schema: {type: integer, minimum: 64, maximum: 2048, default: 512}}
        - *site
      responses:
        "200": {description: The picture., content: {image/svg+xml: {}}}
  /api/v1/links/{code}/qr.png:
    get:
      operationId: getLinkQrPng
      summary: A link's QR code, as PNG
      tags: [Short links]
      x-role: member
      x-service-role: create
      parameters: *picture
      responses:
        "200": {description: The picture., content: {image/png: {}}}
components:
  schemas:
    LinkChange:
      type: object
      properties:
        url: {type: string, maxLength: 8192, description: An absolute http or https URL that is not on this shortener.}
        title: {type: [string, "null"], maxLength: 2000}
        tags: {type: [array, "null"], maxItems: 50, items: {type: string, maxLength: 100}}
        expiresAt: {type: [string, "null"], format: date-time}
        maxVisits: {type: [integer, "null"], minimum: 1}
        site: {type: string}
    Link:
      type: object
      required: [code, shortUrl, url, tags, visits, ownerId, createdAt]
      additionalProperties: false
      properties:
        code: {type: string}
        shortUrl: {type: string}
        url: {type: string, description: As the URL Standard serialises it.}
        domain: {type: string}
        title: {type: string}
        tags: {type: array, items: {type: string}}
        expiresAt: {type: string, format: date-time}
        maxVisits: {type: integer}
        visits: {type: integer, format: int64}
        ownerId: {type: integer, format: int64}
        createdAt: {type: string, format: date-time}
    LinkStats:
      type: object
      required: [visits, days, referrers, devices]
      additionalProperties: false
      properties:
        visits: {type: integer, format: int64, description: "Of all time, with those that were imported."}
        days:
          type: array
          items: {type: object, required: [date, visits], properties: {date: {type: string, format: date}, visits: {type: integer}}}
        referrers:
          type: array
          items: {type: object, required: [referrer, visits], properties: {referrer: {type: string}, visits: {type: integer}}}
        devices:
          type: array
          items: {type: object, required: [device, visits], properties: {device: {enum: [desktop, mobile, tablet, other]}, visits: {type: integer}}}

paths:
  /api/v1/search:
    get:
      operationId: searchPages
      summary: Search the site's pages
      tags: [Site search]
      x-role: anyone
      x-service-role: search
      x-lean: batched
      x-timeout: 25s
      parameters:
        - {name: q, in: query, description: 'Any text. `"a phrase"`, `-word` and `site:host` work.', schema: {type: string}}
        - {name: lang, in: query, description: Keeps only the pages in this language., schema: {type: string}}
        - {name: offset, in: query, description: With the size at most 10000., schema: {type: integer, minimum: 0, default: 0}}
        - {name: size, in: query, schema: {type: integer, minimum: 0, maximum: 100, default: 10}}
        - {name: clientId, in: query, description: "Who searched, should it find nothing. It needs an editor's key.", schema: {type: string}}
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: One page of the results. Titles and snippets are plain text.
          content:
            application/json:
              schema:
                type: object
                required: [total, totalIsExact, results]
                additionalProperties: false
                properties:
                  total: {type: integer, description: "If it is not exact, there are more."}
                  totalIsExact: {type: boolean}
                  didYouMean: {type: string}
                  results:
                    type: array
                    items:
                      type: object
                      required: [url, title, snippet, highlights]
                      additionalProperties: false
                      properties:
                        url: {type: string}
                        title: {type: string}
                        snippet: {type: string}
                        highlights:
                          type: array
                          description: Each a start and an end within the snippet, in UTF-16 units.
                          items: {type: array, minItems: 2, maxItems: 2, items: {type: integer}}
                        attributes: {type: object}
                        pinned: {const: true}
  /api/v1/search/explain:
    get:
      operationId: explainRank
      summary: See why a page ranks where it does
      tags: [Site search]
      x-role: editor
      x-service-role: search
      parameters:
        - {name: q, in: query, required: true, schema: {type: string}}
        - {name: url, in: query, required: true, schema: {type: string}}
        - {name: lang, in: query, description: Keeps only the pages in this language., schema: {type: string}}
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: The parts of its score.
          content:
            application/json:
              schema:
                type: object
                required: [url, matches, hasAllWords, pinned, pageRank, words]
                properties:
                  url: {type: string}
                  position: {type: integer, description: "From 1, pins aside."}
                  matches: {type: boolean}
                  hasAllWords: {type: boolean}
                  pinned: {type: boolean}
                  pageRank: {type: number}
                  score:
                    type: object
                    description: "`total` is the sum of `text`, `name`, `title` and `proximity`, times `pageRank`."
                    additionalProperties: {type: number}
                  words:
                    type: array
                    items:
                      type: object
                      properties:
                        word: {type: string}
                        rarity: {type: number}
                        frequency: {type: integer}
                        inTitle: {type: boolean}
  /api/v1/search/misses:
    get:
      operationId: listMisses
      summary: List the queries that found nothing, the most frequent first
      tags: [Site search]
      x-role: viewer
      x-service-role: search
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Site"
      responses:
        "200":
          description: Those that three clients have searched.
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
                      required: [query, searches]
                      properties:
                        query: {type: string}
                        searches: {type: integer}
  /api/v1/pins:
    put:
      operationId: putPin
      summary: Put links first for a query
      tags: [Site search]
      x-role: editor
      x-service-role: search
      parameters:
        - $ref: "#/components/parameters/Site"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Pin"
            example: {q: returns, links: [{url: "https://shop.example/help/returns", title: Returns and repairs}]}
      responses:
        "204": {description: It is in effect.}
    get:
      operationId: listPins
      summary: List the pins
      tags: [Site search]
      x-role: viewer
      x-service-role: search
      parameters:
        - {name: q, in: query, description: Only the pin for this query., schema: {type: string}}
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
                      $ref: "#/components/schemas/Pin"
components:
  schemas:
    Pin:
      type: object
      required: [q, links]
      properties:
        q: {type: string, maxLength: 200}
        links:
          type: array
          maxItems: 10
          description: An empty list removes the pin.
          items:
            type: object
            required: [url, title]
            properties:
              url: {type: string}
              title: {type: string}

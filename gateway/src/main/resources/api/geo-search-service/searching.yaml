paths:
  /api/v1/business/search:
    post:
      operationId: searchBusinesses
      summary: Find the businesses near a point
      description: Field names ignore case. Ties go by id.
      tags: [Businesses]
      x-role: anyone
      x-safe: true
      x-lean: batched
      x-timeout: 15s
      x-lean-headers: [host]
      x-max-body: 16KB
      parameters:
        - &site {$ref: "#/components/parameters/Site"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [latitude, longitude]
              properties:
                latitude: &latitude {type: number, minimum: -90, maximum: 90}
                longitude: &longitude {type: number, minimum: -180, maximum: 180}
                radius: &radius {type: number, minimum: 0.001, maximum: 50, default: 5, description: In kilometres.}
                sort: &sort {enum: [best, distance, rating], default: best}
                filters:
                  type: object
                  properties:
                    type: &type {type: string, description: Compared without case.}
                    status: &status {enum: [open, closed]}
                    openAt: &openAt {type: string, description: "`now`, or a time with its offset."}
                    minRating: &minRating {type: number, minimum: 0, maximum: 5}
                    name: &name {type: string, description: Matches from the start of a word.}
                pagination:
                  type: object
                  properties:
                    offset: &offset {type: integer, minimum: 0, default: 0}
                    size: &size {type: integer, minimum: 0, maximum: 100, default: 10}
                explain: &explain {type: boolean, default: false, description: Gives each result its `score`.}
                site: {type: string}
            example: {latitude: 52.52, longitude: 13.405, radius: 3, filters: {type: cafe, openAt: now}}
      responses: &matches
        "200":
          description: One page of the matches.
          content:
            application/json:
              schema:
                type: object
                required: [total, businesses]
                additionalProperties: false
                properties:
                  total: {type: integer, description: Exact.}
                  businesses:
                    type: array
                    items:
                      $ref: "#/components/schemas/Business"
                      required: [distanceMeters]
                      properties:
                        distanceMeters: {type: number}
                        score:
                          type: object
                          description: "`total` is the sum of the weighted parts `distance`, `rating` and `open`."
                          required: [total, distance, rating, open, temperedRating]
                          additionalProperties: {type: number}
    get:
      operationId: searchBusinessesByUrl
      summary: The same search, with parameters
      tags: [Businesses]
      x-role: anyone
      x-lean: batched
      x-timeout: 15s
      x-lean-headers: [host]
      parameters:
        - {name: latitude, in: query, required: true, schema: *latitude}
        - {name: longitude, in: query, required: true, schema: *longitude}
        - {name: radius, in: query, schema: *radius}
        - {name: sort, in: query, schema: *sort}
        - {name: type, in: query, schema: *type}
        - {name: status, in: query, schema: *status}
        - {name: openAt, in: query, schema: *openAt}
        - {name: minRating, in: query, schema: *minRating}
        - {name: name, in: query, schema: *name}
        - {name: offset, in: query, schema: *offset}
        - {name: size, in: query, schema: *size}
        - {name: explain, in: query, schema: *explain}
        - *site
      responses: *matches
